-- Discord ids are stored as the signed integers with the same bits. Times are Unix seconds.

-- The one row of values that belong to the whole database.
CREATE TABLE globals (
    -- Ids are never reused, because buttons on old messages still carry them.
    last_game_id INTEGER NOT NULL
) STRICT;

INSERT INTO globals (last_game_id) VALUES (0);

-- A game is its rules, its start and its sowings. A challenge is a game not yet accepted.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,

    rules TEXT NOT NULL,
    stones INTEGER NOT NULL,
    deal TEXT NOT NULL,
    start TEXT NOT NULL,
    first TEXT NOT NULL,
    -- A letter for each sowing, in order.
    sowings TEXT NOT NULL,

    blue_id INTEGER,
    blue_name TEXT,
    red_id INTEGER,
    red_name TEXT,
    -- Set when red is the computer.
    level TEXT,

    phase TEXT NOT NULL,
    -- The side that lost without the stones being counted.
    forfeiter TEXT,
    -- The side that waits to confirm its resignation or, after the end, for a rematch.
    asking TEXT,
    rematched INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    under_way INTEGER NOT NULL,

    -- These two follow from the rest, and are kept for queries.
    is_open INTEGER NOT NULL,
    computer_to_move INTEGER NOT NULL,

    guild_id INTEGER,
    channel_id INTEGER,
    reachable INTEGER NOT NULL,
    message_id INTEGER,

    changed_at INTEGER NOT NULL,
    deadline INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_blue ON games (blue_id, is_open);
CREATE INDEX games_by_red ON games (red_id, is_open) WHERE red_id IS NOT NULL;
CREATE INDEX open_games ON games (id) WHERE is_open = 1;

CREATE TRIGGER one_move_a_revision BEFORE UPDATE ON games
WHEN new.revision < old.revision
    OR (new.revision = old.revision AND (new.sowings <> old.sowings OR new.phase <> old.phase))
BEGIN
    SELECT RAISE(ABORT, 'a game cannot change twice at one revision');
END;

-- Each member's side of each game that counts. A user's rows lie together, so that a record is
-- one short scan.
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    -- 1 for the user's first result, and so on.
    number INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id),
    -- The computer's level, or NULL in a duel.
    level TEXT,
    outcome TEXT NOT NULL,
    margin INTEGER,
    -- The user's streak once this game had ended.
    streak INTEGER NOT NULL,

    PRIMARY KEY (user_id, number),
    CONSTRAINT one_result_a_game UNIQUE (game_id, user_id)
) STRICT, WITHOUT ROWID;

-- Only users who have changed a setting have a row.
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    style TEXT NOT NULL
) STRICT;
