-- A weekly tournament's sign-up now opens a day before its start.
UPDATE tournaments SET opens_at = starts_at - 86400, due_at = starts_at - 86400
WHERE stage = 'scheduled' AND opens_at > starts_at - 86400;

UPDATE jobs SET wanted_at = tournaments.due_at, due_at = tournaments.due_at
FROM tournaments
WHERE stage = 'scheduled' AND key = 'advance-tournament:' || tournaments.id
  AND jobs.due_at > tournaments.due_at;

-- The game against the computer that each user last started from the picker.
CREATE TABLE picker_choices (
    user_id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    rules TEXT NOT NULL,
    stones BIGINT NOT NULL,
    deal TEXT NOT NULL,
    first TEXT NOT NULL,
    level TEXT NOT NULL,
    is_private BIGINT NOT NULL
);

-- The menu lists a channel's open challenges and games.
CREATE INDEX open_challenges ON games (channel_id, id)
WHERE is_open = 1 AND red_id IS NULL AND level IS NULL;
CREATE INDEX public_games ON games (channel_id, id) WHERE is_open = 1 AND is_private = 0;
