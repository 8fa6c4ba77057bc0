-- Each game, tournament, result, standing and puzzle is of one kind: 'kalah' or 'oware'. All so far
-- are Kalah.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE tournaments ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE results ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';

-- In these tables the kind is part of the key, which SQLite can change only by copying them.
ALTER TABLE standings RENAME TO kalah_standings;
ALTER TABLE puzzles RENAME TO kalah_puzzles;
ALTER TABLE puzzle_tries RENAME TO kalah_puzzle_tries;
ALTER TABLE extra_puzzles RENAME TO kalah_extra_puzzles;

CREATE TABLE standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    name TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL,
    -- When the latest rated game ended.
    played_at INTEGER,
    has_rated_game INTEGER NOT NULL,
    puzzles INTEGER NOT NULL,
    -- A manager has taken the member off the season's leaderboards. It is the same for each kind.
    is_removed INTEGER NOT NULL,
    is_established INTEGER NOT NULL DEFAULT 0,
    established_until INTEGER,
    kind TEXT NOT NULL DEFAULT 'kalah',

    PRIMARY KEY (user_id, guild_id, season, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    -- Days since the Unix epoch.
    day INTEGER NOT NULL,
    start TEXT NOT NULL,
    -- A letter for each sowing, the replies included.
    solution TEXT NOT NULL,
    kind TEXT NOT NULL DEFAULT 'kalah',

    PRIMARY KEY (day, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    -- + for each right try and - for each wrong one.
    tries TEXT NOT NULL,
    -- A puzzle can still be solved later, but then it is no part of a streak.
    solved_on_the_day INTEGER NOT NULL,
    guild_id INTEGER,
    begun_on_the_day INTEGER NOT NULL DEFAULT 1,
    kind TEXT NOT NULL DEFAULT 'kalah',

    PRIMARY KEY (user_id, day, kind),
    FOREIGN KEY (day, kind) REFERENCES puzzles (day, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE extra_puzzles (
    user_id INTEGER NOT NULL,
    -- 1 for their first of that kind, and so on.
    number INTEGER NOT NULL,
    grade INTEGER NOT NULL,
    start TEXT NOT NULL,
    solution TEXT NOT NULL,
    tries TEXT NOT NULL,
    kind TEXT NOT NULL DEFAULT 'kalah',

    PRIMARY KEY (user_id, kind)
) STRICT, WITHOUT ROWID;

INSERT INTO standings SELECT *, 'kalah' FROM kalah_standings;
INSERT INTO puzzles SELECT *, 'kalah' FROM kalah_puzzles;
INSERT INTO puzzle_tries SELECT *, 'kalah' FROM kalah_puzzle_tries;
INSERT INTO extra_puzzles SELECT *, 'kalah' FROM kalah_extra_puzzles;

DROP TABLE kalah_standings;
DROP TABLE kalah_puzzle_tries;
DROP TABLE kalah_puzzles;
DROP TABLE kalah_extra_puzzles;

CREATE INDEX leaders_by_rating
ON standings (guild_id, season, kind, is_established DESC, rating DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_wins ON standings (guild_id, season, kind, wins DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_streak ON standings (guild_id, season, kind, longest_streak DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_puzzles ON standings (guild_id, season, kind, puzzles DESC, user_id)
WHERE puzzles > 0 AND is_removed = 0;
CREATE INDEX established_ratings ON standings (established_until) WHERE established_until IS NOT NULL;
CREATE INDEX solves_by_server ON puzzle_tries (guild_id, day) WHERE guild_id IS NOT NULL;
