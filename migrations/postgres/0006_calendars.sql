-- A new message has earned the mover a minute in this turn.
ALTER TABLE games ADD COLUMN has_extra_minute BIGINT NOT NULL DEFAULT 0;
