-- The lessons that each user has played to their end.
CREATE TABLE finished_lessons (
    user_id BIGINT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
);

-- A word for each of the game's largest mistakes: the move's index, each pit's letter and value as in
-- `verdicts`, the cause, and whether that is in plain sight.
-- An older review has NULL, and is computed again when it is opened.
ALTER TABLE reviews ADD COLUMN mistakes TEXT;

-- A hint's reason is now a cause, with the lines after the hint's pit and after the next best.
-- Of the older reasons, only a capture by the pit itself is sure to be one of the new causes.
ALTER TABLE hints ADD COLUMN other_line TEXT NOT NULL DEFAULT '';
UPDATE hints SET reason = CASE WHEN reason = 'capture' AND line = pit THEN 'missed-capture' END;
UPDATE hints SET line = '' WHERE reason IS NULL;
