-- 2,000 servers whose daily posts are all due, each in a channel with the server's own id.
WITH RECURSIVE numbers (n) AS (SELECT 100001 UNION ALL SELECT n + 1 FROM numbers WHERE n < 102000)
INSERT INTO servers (id, version, season, daily_channel_id, daily_hour, daily_next_at, daily_language)
SELECT n, 1, 1, n, 0, 0, 'en' FROM numbers;

INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT 'daily-post:' || id, 'daily-post', '{"daily-post":' || id || '}', 0, 0
FROM servers WHERE daily_next_at = 0;
