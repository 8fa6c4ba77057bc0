-- The lessons that each user has played to their end.
CREATE TABLE finished_lessons (
    user_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
) STRICT, WITHOUT ROWID;
