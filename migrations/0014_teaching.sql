-- The lessons that each user has played to their end.
CREATE TABLE finished_lessons (
    user_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
) STRICT, WITHOUT ROWID;

-- A word for each of the game's largest mistakes: the move's index, each pit's letter and value as in
-- `verdicts`, the cause, and its clarity.
-- An older review has NULL, and is computed again when it is opened.
ALTER TABLE reviews ADD COLUMN mistakes TEXT;

-- A hint's reason is now a cause, with the lines after the hint's pit and after the next best.
-- Of the older reasons, only a capture by the pit itself is sure to be one of the new causes.
ALTER TABLE hints ADD COLUMN other_line TEXT NOT NULL DEFAULT '';
UPDATE hints SET reason = CASE WHEN reason = 'capture' AND line = pit THEN 'missed-capture' END;
UPDATE hints SET line = '' WHERE reason IS NULL;

-- The games whose review a player has opened, and how well they played each.
CREATE TABLE reviewed_games (
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    accuracy INTEGER NOT NULL,
    -- The cause of each of the player's examined mistakes that has one, between spaces.
    causes TEXT NOT NULL,
    PRIMARY KEY (user_id, kind, game_id)
) STRICT, WITHOUT ROWID;

-- The questions of those reviews, which "My mistakes" asks again.
CREATE TABLE saved_mistakes (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    move_index INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    -- Days since the Unix epoch.
    due_day INTEGER NOT NULL,
    -- How often in a row it has been solved at the first try.
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id, move_index)
) STRICT, WITHOUT ROWID;

-- Without these, deleting a game would scan both tables.
CREATE INDEX reviewed_games_by_game ON reviewed_games (game_id);
CREATE INDEX saved_mistakes_by_game ON saved_mistakes (game_id);

-- A pending analysis now lists the other readings of its position.
UPDATE jobs SET job = substr(job, 1, length(job) - 2) || ',[]]}' WHERE kind = 'analysis';
