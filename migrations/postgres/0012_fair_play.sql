-- When a rated game began. It is NULL for any other game, and for a challenge.
ALTER TABLE games ADD COLUMN rated_at BIGINT;
-- Older games have no time of their start, so that of their latest change stands in.
UPDATE games SET rated_at = changed_at
WHERE id IN (SELECT game_id FROM results WHERE rating IS NOT NULL)
   OR (phase = 'playing' AND level IS NULL AND guild_id IS NOT NULL
       AND stakes = 'rated' AND rules = 'standard' AND stones = 4);
CREATE INDEX rated_games_by_blue ON games (blue_id, rated_at) WHERE rated_at IS NOT NULL;
CREATE INDEX rated_games_by_red ON games (red_id, rated_at) WHERE rated_at IS NOT NULL;

-- A removed player's game is now played out.
DELETE FROM jobs WHERE kind = 'call-off';

-- The member is a manager who has removed someone ranked as high or higher, and so takes no medal.
ALTER TABLE standings ADD COLUMN has_removed_rival BIGINT NOT NULL DEFAULT 0;

-- The waiting player has been pinged to claim this turn on time.
ALTER TABLE games ADD COLUMN has_claim_ping BIGINT NOT NULL DEFAULT 0;
-- Moves that were overdue before the upgrade ping nobody.
UPDATE games SET has_claim_ping = 1
WHERE is_open = 1 AND (is_overdue = 1 OR deadline < (SELECT alive_at FROM globals));

-- An overdue duel had no job, and now ends by itself.
INSERT INTO jobs (key, kind, job, wanted_at, due_at)
SELECT 'check-clock:' || id, 'check-clock', '{"check-clock":' || id || '}', deadline, deadline
FROM games WHERE is_open = 1 AND is_overdue = 1 AND tournament_id IS NULL
ON CONFLICT (key) DO NOTHING;

-- A fast clock was in its last stretch when it was last looked at.
ALTER TABLE games ADD COLUMN is_nearly_due BIGINT NOT NULL DEFAULT 0;

-- How often the waiting player has posted the board anew in this turn.
ALTER TABLE games ADD COLUMN reposts BIGINT NOT NULL DEFAULT 0;
