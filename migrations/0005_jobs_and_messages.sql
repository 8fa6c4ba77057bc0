-- `jobs` and `messages` take the place of `owed`, `tokens` and `processes`. Both are queues:
--
--   key        Names the row, such as 'play-turn:17' or 'board:17/1234'.
--   wanted_at  When it could first have been done. NULL while nobody is kept waiting.
--   due_at     When a worker may take it: later than that during a lease, or after a failure.
--              NULL if there is nothing to do or, with faults, if the row has been set aside.
--   owner      The process that holds the lease.
--   failures   The tries that have failed since one last worked.
--   faults     Those among them that were the row's own fault.

CREATE TABLE jobs (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    -- JSON.
    job TEXT NOT NULL,
    -- Who waits for a review or a replay.
    user_id INTEGER,
    wanted_at INTEGER,
    due_at INTEGER,
    owner INTEGER,
    failures INTEGER NOT NULL DEFAULT 0,
    faults INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX jobs_by_time ON jobs (due_at);
CREATE INDEX jobs_by_user ON jobs (user_id) WHERE user_id IS NOT NULL;

-- A row for each message that may be behind or has a live token, and for each post yet to be made.
CREATE TABLE messages (
    key TEXT PRIMARY KEY,
    -- JSON.
    subject TEXT NOT NULL,
    -- Whether it waits in the paced queue, as a daily post does.
    is_bulk INTEGER NOT NULL DEFAULT 0,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    -- What the bot may do there without a token: 'none', 'edit' or 'post'.
    access TEXT NOT NULL,
    -- NULL for a post, which `post` describes in JSON.
    message_id INTEGER,
    post TEXT,
    -- The subject's version that the message is to show. NULL if it is to be removed.
    wanted INTEGER,
    -- JSON: the newest token known to work, and a newer one whose callback may not have landed.
    token TEXT,
    unconfirmed_token TEXT,
    tokens_expire_at INTEGER,
    -- A send whose outcome is unknown may land until then.
    doubt_until INTEGER,
    obstacle TEXT,
    paused_at INTEGER,
    wanted_at INTEGER,
    due_at INTEGER,
    owner INTEGER,
    failures INTEGER NOT NULL DEFAULT 0,
    faults INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX messages_by_time ON messages (is_bulk, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX messages_by_subject ON messages (subject);
CREATE INDEX paused_messages ON messages (channel_id) WHERE obstacle IS NOT NULL;

-- The latest revision whose board is known to have been shown, and when. A clock runs from then.
ALTER TABLE games ADD COLUMN shown_revision INTEGER;
ALTER TABLE games ADD COLUMN shown_at INTEGER;
CREATE INDEX lapsed_challenges ON games (id) WHERE phase = 'lapsed';

-- Since when the daily post has met its obstacle. Once it has ended, it has no `daily_next_at`.
ALTER TABLE servers ADD COLUMN daily_paused_at INTEGER;

-- All that format 4 owed is carried over.
CREATE TEMPORARY TABLE old_work AS
SELECT kind, game_id, subject, version, task, owed_at, due_at FROM owed;

INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT kind || ':' || game_id, kind, '{"' || kind || '":' || game_id || '}', owed_at, owed_at
FROM old_work WHERE kind IN ('play-turn', 'check-clock');

INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT kind || ':' || subject, kind, '{"' || kind || '":' || subject || '}', owed_at, owed_at
FROM old_work WHERE kind = 'advance-tournament';

-- Those from format 3 have no language, and were answered in English.
INSERT INTO jobs (key, kind, job, user_id, wanted_at, due_at)
SELECT kind || ':' || number, kind,
       '{"' || kind || '":{"interaction":' || number || ',"game":' || game_id || ',"user":' || subject
           || ',"token":' || (task -> kind ->> 'token')
           || ',"language":"' || COALESCE(task -> kind ->> 'language', 'en') || '"}}',
       subject, owed_at, owed_at
FROM (SELECT old_work.*, ROW_NUMBER() OVER () AS number FROM old_work) AS numbered
WHERE kind IN ('review', 'replay', 'shared-replay');

-- A game against the computer was closed only when its player came back.
INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT 'check-clock:' || id, 'check-clock', '{"check-clock":' || id || '}', deadline + 1, deadline + 1
FROM games WHERE is_open = 1 AND level IS NOT NULL AND channel_id IS NOT NULL
ON CONFLICT DO NOTHING;

CREATE TEMPORARY TABLE old_tokens AS
SELECT game_id, message_id, is_acknowledged, expires_at,
       CASE WHEN is_original = 1 THEN 'original' ELSE 'follow-up' END AS reach,
       '{"secret":' || json_quote(secret) || ',"expires_at":' || expires_at || '}' AS token
FROM tokens;

-- Boards that are behind, or that a token still reaches.
INSERT INTO messages (
    key, subject, guild_id, channel_id, access, message_id, wanted, wanted_at, due_at, doubt_until)
SELECT 'board:' || id || '/' || message_id, '{"board":' || id || '}', guild_id, channel_id,
       CASE WHEN reachable = 0 THEN 'none' WHEN can_post = 0 THEN 'edit' ELSE 'post' END,
       message_id, version, since, since, until
FROM games LEFT JOIN (
    SELECT game_id, MIN(owed_at) AS since, MAX(due_at) + 20 AS until FROM old_work
    WHERE kind IN ('show-board', 'recheck-board') GROUP BY game_id
) AS behind ON behind.game_id = id
WHERE message_id IS NOT NULL AND (since IS NOT NULL OR id IN (SELECT game_id FROM old_tokens));

UPDATE games SET shown_revision = revision, shown_at = changed_at
WHERE is_open = 1 AND message_id IS NOT NULL
  AND id NOT IN (SELECT game_id FROM old_work WHERE kind = 'show-board');

INSERT INTO messages (
    key, subject, guild_id, channel_id, access, message_id, wanted, wanted_at, due_at, doubt_until)
SELECT 'card:' || id || '/' || message_id, '{"card":' || id || '}', guild_id, channel_id, 'post',
       message_id, version, since, since, until
FROM tournaments JOIN (
    SELECT subject, MIN(owed_at) AS since, MAX(due_at) + 20 AS until FROM old_work
    WHERE kind IN ('show-tournament', 'recheck-tournament') GROUP BY subject
) AS behind ON behind.subject = id
WHERE message_id IS NOT NULL;

-- Replaced boards. A placeholder that a post still needs goes with that post instead.
INSERT INTO messages (key, subject, guild_id, channel_id, access, message_id, wanted_at, due_at)
SELECT 'board:' || game_id || '/' || subject, '{"board":' || game_id || '}',
       CAST(task -> kind -> 'place' ->> 'guild' AS BIGINT),
       CAST(task -> kind -> 'place' ->> 'channel' AS BIGINT),
       task -> kind -> 'place' ->> 'access', subject, owed_at, owed_at
FROM old_work
WHERE kind = 'remove-message' AND NOT EXISTS (
    SELECT 1 FROM old_work AS post WHERE CAST(post.task -> 'post-board' ->> 'placeholder' AS BIGINT) = old_work.subject)
ON CONFLICT DO NOTHING;

UPDATE messages SET token = kept.confirmed, unconfirmed_token = kept.unconfirmed,
    tokens_expire_at = kept.expires_at
FROM (
    SELECT 'board:' || game_id || '/' || message_id AS key, MAX(expires_at) AS expires_at,
           MAX(CASE WHEN is_acknowledged = 1 THEN '{"' || reach || '":' || token || '}' END) AS confirmed,
           MAX(CASE WHEN is_acknowledged = 0 THEN '{"' || reach || '":' || token || '}' END) AS unconfirmed
    FROM old_tokens GROUP BY game_id, message_id
) AS kept WHERE kept.key = messages.key;

-- Boards that a reply was to make.
INSERT INTO messages (key, subject, guild_id, channel_id, access, post, wanted_at, due_at)
SELECT 'board:' || id || '/post-0', '{"board":' || id || '}',
       CAST(task -> kind -> 'reply' -> 'place' ->> 'guild' AS BIGINT),
       CAST(task -> kind -> 'reply' -> 'place' ->> 'channel' AS BIGINT),
       task -> kind -> 'reply' -> 'place' ->> 'access',
       '{"purpose":{"show":{"replaces":' || COALESCE(CAST(message_id AS TEXT), 'null') || '}}'
           || ',"ping":' || COALESCE(task -> kind ->> 'call', 'null')
           || ',"attempt":{"reply":' || (task -> kind -> 'reply' ->> 'token') || '}}',
       owed_at, owed_at
FROM old_work JOIN games ON id = game_id WHERE kind = 'find-reply';

-- Other boards to be posted. An attempt keeps the nonce that it was sent with.
INSERT INTO messages (key, subject, guild_id, channel_id, access, post, wanted_at, due_at)
SELECT 'board:' || id || '/post-' || CASE WHEN kind = 'call' THEN old_work.version + 2 ELSE 1 END,
       '{"board":' || id || '}', guild_id, channel_id,
       CASE WHEN reachable = 0 THEN 'none' WHEN can_post = 0 THEN 'edit' ELSE 'post' END,
       '{"purpose":' || CASE
               WHEN kind = 'call' THEN '"ping"'
               WHEN games.message_id < placeholder.message_id
                   THEN '{"show":{"replaces":' || games.message_id || '}}'
               ELSE '{"show":{"replaces":null}}' END
           || ',"ping":' || COALESCE(task -> kind ->> 'call', 'null')
           || ',"beside":' || COALESCE(task -> kind ->> 'follows', 'null')
           || ',"placeholder":' || COALESCE(
               '{"message":' || placeholder.message_id || ',"token":' || placeholder.token || '}', 'null')
           || ',"attempt":' || CASE
               WHEN task -> kind ->> 'attempt' IS NULL THEN 'null'
               WHEN task -> kind ->> 'attempt' = 'by-token' THEN '"follow-up"'
               ELSE '{"channel":{"nonce":"' || printf('%x', id) || '-' || printf('%x', old_work.version) || '","first_at":'
                   || (task -> kind -> 'attempt' -> 'in-channel' ->> 'first_at') || '}}' END
           || '}',
       owed_at, owed_at
FROM old_work JOIN games ON id = old_work.game_id
LEFT JOIN old_tokens AS placeholder ON placeholder.is_acknowledged = 1
    AND placeholder.message_id = CAST(task -> kind ->> 'placeholder' AS BIGINT)
WHERE kind IN ('post-board', 'call') AND channel_id IS NOT NULL;

-- Cards and podiums to be posted. Format 4 did not note whether it had tried a card.
INSERT INTO messages (key, subject, guild_id, channel_id, access, post, wanted_at, due_at)
SELECT CASE WHEN kind = 'podium' THEN 'podium:' ELSE 'card:' END || id || '/post-0',
       CASE WHEN kind = 'podium' THEN '{"podium":' ELSE '{"card":' END || id || '}',
       guild_id, channel_id, 'post',
       '{"purpose":{"show":{"replaces":null}},"attempt":' || CASE kind
           WHEN 'find-sign-up' THEN '{"reply":' || (task -> kind ->> 'token') || '}'
           WHEN 'sign-up' THEN '{"channel":{"nonce":"s' || printf('%x', id) || '","first_at":' || old_work.due_at || '}}'
           ELSE COALESCE('{"channel":{"nonce":"p' || printf('%x', id) || '","first_at":'
               || (task -> 'announce' ->> 'tried_at') || '}}', 'null') END || '}',
       owed_at, owed_at
FROM old_work JOIN tournaments ON id = subject WHERE kind IN ('find-sign-up', 'sign-up', 'podium')
ON CONFLICT DO NOTHING;

INSERT INTO messages (key, subject, guild_id, channel_id, access, post, wanted_at, due_at)
SELECT 'season:' || subject || ':' || number || '/post-0', task -> 'announce' ->> 'what', subject,
       CAST(task -> 'announce' ->> 'channel' AS BIGINT), 'post',
       '{"purpose":{"show":{"replaces":null}},"attempt":' || COALESCE(
           '{"channel":{"nonce":"e' || printf('%x', subject) || '-' || printf('%x', number) || '","first_at":'
               || (task -> 'announce' ->> 'tried_at') || '}}', 'null') || '}',
       owed_at, owed_at
FROM (
    SELECT old_work.*, CAST(task -> 'announce' -> 'what' -> kind ->> 'number' AS BIGINT) AS number
    FROM old_work WHERE kind = 'season-podium'
) AS seasons;

-- A daily post that has been tried becomes a message, and its server's job is for the day after.
CREATE TEMPORARY TABLE tried_daily AS
SELECT subject AS guild, CAST(task -> 'announce' ->> 'channel' AS BIGINT) AS channel,
       CAST(task -> 'announce' ->> 'tried_at' AS BIGINT) AS tried_at,
       CAST(task -> 'announce' ->> 'tried_at' AS BIGINT) / 86400 AS day
FROM old_work WHERE kind = 'daily-puzzle' AND task -> 'announce' ->> 'tried_at' IS NOT NULL;

INSERT INTO messages (key, subject, is_bulk, guild_id, channel_id, access, post, wanted_at, due_at)
SELECT 'daily:' || guild || ':' || (day * 86400) || '/post-' || channel,
       '{"daily-post":{"guild":' || guild || ',"midnight":' || (day * 86400) || '}}', 1,
       guild, channel, 'post',
       '{"purpose":{"show":{"replaces":null}},"attempt":{"channel":{"nonce":"d'
           || printf('%x', channel) || '-' || printf('%x', day) || '","first_at":' || tried_at || '}}}',
       tried_at, tried_at
FROM tried_daily;

UPDATE servers SET daily_next_at = (day + 1) * 86400 + daily_hour * 3600
FROM tried_daily WHERE guild = id;

-- Format 4 ended the posts at their first obstacle, and told managers to set them again.
UPDATE servers SET daily_paused_at = daily_next_at, daily_next_at = NULL
WHERE daily_obstacle IS NOT NULL;

INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT 'daily-post:' || id, 'daily-post', '{"daily-post":' || id || '}', daily_next_at, daily_next_at
FROM servers WHERE daily_next_at IS NOT NULL;

-- A change sees that a user has deleted their data by their row being gone, so all need one.
INSERT INTO users (id)
SELECT id FROM (
    SELECT blue_id AS id FROM games UNION SELECT red_id FROM games
    UNION SELECT user_id FROM puzzle_tries UNION SELECT user_id FROM extra_puzzles
) AS known WHERE id IS NOT NULL
ON CONFLICT DO NOTHING;

DROP TABLE tried_daily;
DROP TABLE old_tokens;
DROP TABLE old_work;
DROP TABLE owed;
DROP TABLE tokens;
DROP TABLE processes;
