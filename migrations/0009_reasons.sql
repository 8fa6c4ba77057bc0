-- A hint's reason is about its own pit, and states at most four sowings. It is NULL if there is none.
ALTER TABLE hints ADD COLUMN reason TEXT;
UPDATE hints SET reason = gain
WHERE gain <> 'gradual' AND substr(line, 1, 1) = pit AND length(line) <= 4;
UPDATE hints SET line = '' WHERE reason IS NULL;
ALTER TABLE hints DROP COLUMN gain;
