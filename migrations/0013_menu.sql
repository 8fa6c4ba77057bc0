-- A weekly tournament's sign-up now opens a day before its start.
UPDATE tournaments SET opens_at = starts_at - 86400, due_at = starts_at - 86400
WHERE stage = 'scheduled' AND opens_at > starts_at - 86400;

UPDATE jobs SET wanted_at = tournaments.due_at, due_at = tournaments.due_at
FROM tournaments
WHERE stage = 'scheduled' AND key = 'advance-tournament:' || tournaments.id
  AND jobs.due_at > tournaments.due_at;

-- The game against the computer that each user last started from the picker.
CREATE TABLE picker_choices (
    user_id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    rules TEXT NOT NULL,
    stones INTEGER NOT NULL,
    deal TEXT NOT NULL,
    first TEXT NOT NULL,
    level TEXT NOT NULL,
    is_private INTEGER NOT NULL
) STRICT;

-- Without such choices, the menu offers the level of the user's latest game against the computer.
CREATE INDEX computer_games ON games (blue_id, kind, id) WHERE level IS NOT NULL AND is_practice = 0;

-- The menu lists a channel's open challenges and games.
CREATE INDEX open_challenges ON games (channel_id, id)
WHERE is_open = 1 AND red_id IS NULL AND level IS NULL;
CREATE INDEX public_games ON games (channel_id, id) WHERE is_open = 1 AND is_private = 0;

-- The member's rung, if they have played on the ladder in this server. Each season takes it over.
ALTER TABLE standings ADD COLUMN rung INTEGER;

CREATE INDEX leaders_by_rung ON standings (guild_id, season, kind, rung DESC, user_id)
WHERE rung IS NOT NULL AND is_removed = 0;

-- Everyone who has finished a public ladder game in a server, since they last reset their record.
CREATE TABLE ladder_players AS
SELECT user_id, guild_id, results.kind, MAX(games.id) AS game_id
FROM results JOIN games ON games.id = game_id
WHERE rung_after IS NOT NULL AND guild_id IS NOT NULL AND is_private = 0
  AND number > COALESCE((SELECT reset_at_result FROM users WHERE users.id = user_id), 0)
GROUP BY user_id, guild_id, results.kind;

-- Without a WHERE, SQLite would read ON CONFLICT as part of a join.
INSERT INTO servers (id, version, season)
SELECT DISTINCT guild_id, 0, 1 FROM ladder_players WHERE TRUE
ON CONFLICT (id) DO NOTHING;

INSERT INTO standings (
    user_id, guild_id, season, kind, name, rung, is_removed,
    rating, deviation, volatility, wins, streak, longest_streak, has_rated_game, puzzles)
SELECT user_id, ladder_players.guild_id, season, ladder_players.kind, blue_name,
       (SELECT rung_after FROM results
        WHERE results.user_id = ladder_players.user_id AND results.kind = ladder_players.kind
          AND rung_after IS NOT NULL
        ORDER BY number DESC LIMIT 1),
       COALESCE((SELECT MAX(is_removed) FROM standings AS other
                 WHERE other.user_id = ladder_players.user_id AND other.guild_id = servers.id
                   AND other.season = servers.season), 0),
       1500, 350, 0.06, 0, 0, 0, 0, 0
FROM ladder_players
JOIN games ON games.id = game_id
JOIN servers ON servers.id = ladder_players.guild_id
WHERE TRUE
ON CONFLICT (user_id, guild_id, season, kind) DO UPDATE SET rung = excluded.rung;

DROP TABLE ladder_players;

-- Who has tapped "Notify me" in which channel.
CREATE TABLE subscriptions (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    subscribed_at INTEGER NOT NULL,
    -- When the user subscribed or, if later, last played a game that has ended or tried a puzzle.
    active_at INTEGER NOT NULL,
    -- The open challenge and the tournament that last pinged the user here, and when.
    challenge_id INTEGER,
    challenge_pinged_at INTEGER NOT NULL DEFAULT 0,
    tournament_id INTEGER,
    tournament_pinged_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX subscriptions_by_channel ON subscriptions (channel_id);

-- A sign-up that is already open gets its reminder too.
INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT 'remind-subscribers:' || id, 'remind-subscribers', '{"remind-subscribers":' || id || '}',
       due_at - 600, due_at - 600
FROM tournaments WHERE stage = 'sign-up' AND message_id IS NOT NULL AND due_at IS NOT NULL;

-- Only a manager may open a tournament.
ALTER TABLE servers ADD COLUMN restricts_tournaments INTEGER NOT NULL DEFAULT 0;

-- The manager's page lists the members who were taken off the leaderboards.
CREATE INDEX removed_members ON standings (guild_id, season) WHERE is_removed = 1;
