-- A new message has earned the mover a minute in this turn.
ALTER TABLE games ADD COLUMN has_extra_minute INTEGER NOT NULL DEFAULT 0;

-- Whether a rating is established and not provisional, and when it stops being so if left idle.
ALTER TABLE standings ADD COLUMN is_established INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN established_until INTEGER;

-- Each idle week adds the square of the scaled volatility to the square of the deviation.
UPDATE standings SET is_established = 1, established_until = played_at + 604800 * (1 + CAST(
    ((110 * 110 - deviation * deviation) / (volatility * volatility * 173.7178 * 173.7178))
    AS BIGINT))
WHERE deviation <= 110;

DROP INDEX leaders_by_rating;
CREATE INDEX leaders_by_rating
ON standings (guild_id, season, is_established DESC, rating DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX established_ratings ON standings (established_until) WHERE established_until IS NOT NULL;

-- Earlier formats could open a daily puzzle only on its day.
ALTER TABLE puzzle_tries ADD COLUMN begun_on_the_day INTEGER NOT NULL DEFAULT 1;

-- The daily posts of the last few days, which are edited as their puzzles are solved.
CREATE TABLE daily_posts (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- NULL if the post was made, or may have been, and its message is not known.
    message_id INTEGER,
    -- That of the manager who asked for the posts.
    language TEXT NOT NULL,
    version INTEGER NOT NULL,
    shown_at INTEGER NOT NULL,

    PRIMARY KEY (guild_id, day, channel_id)
) STRICT, WITHOUT ROWID;

INSERT INTO daily_posts
SELECT id, daily_posted_at / 86400, daily_channel_id, NULL, COALESCE(daily_language, 'en'), 0, daily_posted_at
FROM servers WHERE daily_posted_at IS NOT NULL AND daily_channel_id IS NOT NULL;

ALTER TABLE servers DROP COLUMN daily_posted_at;

-- The IANA name of the zone in which a server's daily hour, weeks and seasons are kept.
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- When the first of a weekly series started. The later ones keep its weekday and local time.
ALTER TABLE tournaments ADD COLUMN first_start_at INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET first_start_at = starts_at;

-- These four are NULL unless seasons close by themselves.
ALTER TABLE servers ADD COLUMN season_length TEXT;
ALTER TABLE servers ADD COLUMN season_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN season_language TEXT;
ALTER TABLE servers ADD COLUMN season_ends_at INTEGER;

-- The language that the server has in Discord's own settings, unless that is the default.
ALTER TABLE servers ADD COLUMN locale TEXT;
