-- A new message has earned the mover a minute in this turn.
ALTER TABLE games ADD COLUMN has_extra_minute BIGINT NOT NULL DEFAULT 0;

-- Whether a rating is established and not provisional, and when it stops being so if left idle.
ALTER TABLE standings ADD COLUMN is_established BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN established_until BIGINT;

-- Each idle week adds the square of the scaled volatility to the square of the deviation.
UPDATE standings SET is_established = 1, established_until = played_at + 604800 * (1 + CAST(
    FLOOR((110 * 110 - deviation * deviation) / (volatility * volatility * 173.7178 * 173.7178))
    AS BIGINT))
WHERE deviation <= 110;

DROP INDEX leaders_by_rating;
CREATE INDEX leaders_by_rating
ON standings (guild_id, season, is_established DESC, rating DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX established_ratings ON standings (established_until) WHERE established_until IS NOT NULL;

-- Earlier formats could open a daily puzzle only on its day.
ALTER TABLE puzzle_tries ADD COLUMN begun_on_the_day BIGINT NOT NULL DEFAULT 1;
