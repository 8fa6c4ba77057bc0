CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- A word for each position: = if it is proved or ~ if not, its value, a colon, its best pits.
    verdicts TEXT NOT NULL
) STRICT;

-- Stored when first served, so that no later release changes a day's puzzle.
CREATE TABLE puzzles (
    -- Days since the Unix epoch.
    day INTEGER PRIMARY KEY,
    start TEXT NOT NULL,
    -- A letter for each sowing, the replies included.
    solution TEXT NOT NULL
) STRICT;

CREATE TABLE puzzle_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES puzzles (day),
    -- + for each right try and - for each wrong one.
    tries TEXT NOT NULL,
    -- A puzzle can still be solved later, but then it is no part of a streak.
    solved_on_the_day INTEGER NOT NULL,

    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;
