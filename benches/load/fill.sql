-- A million finished duels among 100,000 players of one server, and 90,000 open ones.
-- Player 1 is in every hundredth game.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
BEGIN;

WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1090000)
INSERT INTO games (
    id, revision, rules, stones, deal, start, first, clock, sowings, blue_id, blue_name, red_id,
    red_name, phase, forfeiter, rematched, assisted, is_practice, under_way, is_open,
    guild_id, channel_id, reachable, message_id, changed_at, deadline,
    blue_touched_at, red_touched_at)
SELECT 1000000 + n, 40, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d',
       'CFBAAB', IIF(n % 100 = 0 AND n <= 1000000, 1, 2 + n * 7 % 49999), 'Blue', 50001 + n * 13 % 50000,
       'Red', IIF(n <= 1000000, 'resigned', 'playing'), IIF(n <= 1000000, 'red', NULL), 0, 0, 0, 1,
       n > 1000000, 100, 101, 1, 1200000000000000000 + n, n, 4000000000, n, n
FROM numbers;

INSERT INTO results (
    user_id, number, game_id, finished_at, rival_id, outcome, streak, is_feat, rating,
    is_provisional, rating_change)
SELECT user_id, place, id, changed_at, rival_id,
       outcome, id % 5, 0, 1500 + 8 * (place % 2), 0, IIF(place % 2, 8, -8)
FROM (SELECT *, row_number() OVER (PARTITION BY user_id ORDER BY id) AS place
FROM (SELECT id, changed_at, phase, blue_id AS user_id, red_id AS rival_id, 'win' AS outcome FROM games
      UNION ALL SELECT id, changed_at, phase, red_id, blue_id, 'loss' FROM games)
WHERE id > 1000000 AND phase = 'resigned');

-- Player 1 is last in every ranking, which is the slowest rank to find.
INSERT INTO standings
SELECT user_id, 100, 1, 'Player', 1000 + user_id / 100.0, 80, 0.06, user_id % 40 + (user_id > 1), 0,
       user_id % 9 + (user_id > 1), unixepoch(), 1, 0, 0, 1, unixepoch() + 365 * 86400, 'kalah', 0,
       1 + user_id % 14 * (user_id > 1)
FROM results WHERE number = 1 AND user_id <= 100000;

UPDATE globals SET last_game_id = 2090000;
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
