-- Whether each player's forced moves are being made for them.
ALTER TABLE games ADD COLUMN blue_auto INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN red_auto INTEGER NOT NULL DEFAULT 0;

-- The side whose offer to split is waiting, and how many moves the game had at each side's latest offer.
ALTER TABLE games ADD COLUMN split_offerer TEXT;
ALTER TABLE games ADD COLUMN blue_split_at INTEGER;
ALTER TABLE games ADD COLUMN red_split_at INTEGER;
