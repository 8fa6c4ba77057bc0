-- A new message has earned the mover a minute in this turn.
ALTER TABLE games ADD COLUMN has_extra_minute INTEGER NOT NULL DEFAULT 0;
