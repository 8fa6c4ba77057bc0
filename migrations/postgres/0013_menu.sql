-- A weekly tournament's sign-up now opens a day before its start.
UPDATE tournaments SET opens_at = starts_at - 86400, due_at = starts_at - 86400
WHERE stage = 'scheduled' AND opens_at > starts_at - 86400;

UPDATE jobs SET wanted_at = tournaments.due_at, due_at = tournaments.due_at
FROM tournaments
WHERE stage = 'scheduled' AND key = 'advance-tournament:' || tournaments.id
  AND jobs.due_at > tournaments.due_at;
