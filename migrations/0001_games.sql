-- Discord ids are stored as the signed integers with the same bits. Times are Unix seconds.

-- The one row of values that belong to the whole database.
CREATE TABLE globals (
    -- Ids are never reused, because buttons on old messages still carry them.
    last_game_id INTEGER NOT NULL,
    -- When the bot was last known to be connected.
    alive_at INTEGER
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
    clock TEXT NOT NULL,
    -- A letter for each sowing, in order.
    sowings TEXT NOT NULL,

    -- A seat has no id if it is open to anyone, or if its user has deleted their data.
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
    is_practice INTEGER NOT NULL,
    under_way INTEGER NOT NULL,

    -- These two follow from the rest, and are kept for queries.
    is_open INTEGER NOT NULL,
    computer_to_move INTEGER NOT NULL,

    guild_id INTEGER,
    channel_id INTEGER,
    reachable INTEGER NOT NULL,
    message_id INTEGER,

    changed_at INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    blue_touched_at INTEGER NOT NULL,
    red_touched_at INTEGER NOT NULL,
    blue_nudged_at INTEGER,
    red_nudged_at INTEGER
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
    finished_at INTEGER NOT NULL,
    -- The computer's level, or NULL in a duel.
    level TEXT,
    rival_id INTEGER,
    outcome TEXT NOT NULL,
    margin INTEGER,
    -- The user's streak once this game had ended.
    streak INTEGER NOT NULL,
    -- An unassisted win from the standard 4-stone start.
    is_feat INTEGER NOT NULL,
    -- The rating after the game, as it was shown. All three are NULL unless the game was rated.
    rating INTEGER,
    is_provisional INTEGER,
    rating_change INTEGER,

    PRIMARY KEY (user_id, number),
    CONSTRAINT one_result_a_game UNIQUE (game_id, user_id)
) STRICT, WITHOUT ROWID;

-- Only users who have changed a setting have a row.
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    style TEXT NOT NULL DEFAULT 'emoji',
    is_muted INTEGER NOT NULL DEFAULT 0,
    -- The user's results up to this number are no longer part of their record.
    reset_at_result INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A member's rated games in one server.
CREATE TABLE standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    -- As it was in their latest rated game there.
    name TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL,

    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX leaders_by_rating ON standings (guild_id, rating DESC, user_id);
CREATE INDEX leaders_by_wins ON standings (guild_id, wins DESC, user_id);
CREATE INDEX leaders_by_streak ON standings (guild_id, longest_streak DESC, user_id);
