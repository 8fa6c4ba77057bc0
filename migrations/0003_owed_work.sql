-- A row is stored only over the version that was read.
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
-- A user's version guards their results, their ratings and their count of open games, so everyone
-- who plays has a row.
ALTER TABLE users ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN stakes TEXT NOT NULL DEFAULT 'rated';
ALTER TABLE games ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;
-- Whether the bot may post in the channel. `reachable` says whether it may edit there.
ALTER TABLE games ADD COLUMN can_post INTEGER NOT NULL DEFAULT 0;
-- The number of the latest sowing whose takeback was asked for.
ALTER TABLE games ADD COLUMN takeback_sowing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN takeback_pending INTEGER NOT NULL DEFAULT 0;
-- `deadline` allows for every outage up to this time. Later ones are added when it is read.
ALTER TABLE games ADD COLUMN counted_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_overdue INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN calls TEXT NOT NULL DEFAULT 'called';

UPDATE games SET is_private = 1 WHERE is_practice = 1;
DROP INDEX open_games;

ALTER TABLE users RENAME COLUMN is_muted TO mutes_turns;
ALTER TABLE users ADD COLUMN mutes_challenges INTEGER NOT NULL DEFAULT 0;
UPDATE users SET mutes_challenges = mutes_turns;

-- Perfect did not win from a fair start, and the user had no help.
ALTER TABLE results ADD COLUMN held_perfect INTEGER NOT NULL DEFAULT 0;

-- When the latest rated game ended.
ALTER TABLE standings ADD COLUMN played_at INTEGER;
UPDATE standings SET played_at = (
    SELECT finished_at FROM results JOIN games ON games.id = game_id
    WHERE results.user_id = standings.user_id AND games.guild_id = standings.guild_id
      AND results.rating IS NOT NULL
    ORDER BY number DESC LIMIT 1
);

-- From one sign of life to the next.
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY,
    began_at INTEGER NOT NULL
) STRICT;

-- The bot knows that it has been cut off since `alive_at`.
ALTER TABLE globals ADD COLUMN is_down INTEGER NOT NULL DEFAULT 0;

-- What must follow a commit. It names no foreign key, since work for a deleted game just ends.
CREATE TABLE owed (
    kind TEXT NOT NULL,
    game_id INTEGER NOT NULL,
    -- The message to remove, the user who waits for a review, or a call's version. Otherwise 0.
    subject INTEGER NOT NULL,
    -- The game's, when the work was owed.
    version INTEGER NOT NULL,
    -- JSON.
    task TEXT NOT NULL,
    -- When it could first be done.
    owed_at INTEGER NOT NULL,
    -- When the worker may take it: later than that during a lease, or after a failure.
    due_at INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY (kind, game_id, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX owed_by_time ON owed (due_at);

-- Format 2 found its unfinished work by looking for it at start-up.
INSERT INTO owed (kind, game_id, subject, version, task, owed_at, due_at)
SELECT 'play-turn', id, 0, 0, '"play-turn"', changed_at, changed_at FROM games
WHERE computer_to_move = 1 AND channel_id IS NOT NULL;

INSERT INTO owed (kind, game_id, subject, version, task, owed_at, due_at)
SELECT 'show-board', id, 0, 0, '"show-board"', changed_at, changed_at FROM games
WHERE reachable = 1 AND computer_to_move = 0
  AND changed_at >= (SELECT MAX(changed_at) FROM games) - 5;

-- A duel whose time is already up is left in peace. The rest are looked at from the earliest that a
-- reminder could be due, 18 hours before the deadline. Whether it may be posted shows by trying.
UPDATE games SET can_post = reachable,
    is_overdue = phase = 'playing' AND deadline < COALESCE((SELECT alive_at FROM globals), 0)
WHERE is_open = 1 AND level IS NULL;

INSERT INTO owed (kind, game_id, subject, version, task, owed_at, due_at)
SELECT 'check-clock', id, 0, 0, '"check-clock"', deadline - 64800, deadline - 64800 FROM games
WHERE is_open = 1 AND level IS NULL AND deadline >= COALESCE((SELECT alive_at FROM globals), 0);

ALTER TABLE games DROP COLUMN computer_to_move;

-- For each message, the newest token whose callback is known to have landed, and the newest that
-- was stored before its callback was sent. Rows are deleted once they expire.
CREATE TABLE tokens (
    game_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    is_acknowledged INTEGER NOT NULL,
    is_original INTEGER NOT NULL,
    secret TEXT NOT NULL,
    expires_at INTEGER NOT NULL,

    PRIMARY KEY (game_id, message_id, is_acknowledged)
) STRICT, WITHOUT ROWID;

-- Until then, the one's challenges do not ping the other. Rows are deleted once they expire.
CREATE TABLE challenge_pings (
    challenger_id INTEGER NOT NULL,
    invited_id INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,

    PRIMARY KEY (challenger_id, invited_id)
) STRICT, WITHOUT ROWID;
