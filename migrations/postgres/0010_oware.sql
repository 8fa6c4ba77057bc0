-- Each game, tournament, result, standing and puzzle is of one kind: 'kalah' or 'oware'. All so far
-- are Kalah.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE tournaments ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE results ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE standings ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE puzzle_tries ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE extra_puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'kalah';

ALTER TABLE puzzle_tries DROP CONSTRAINT puzzle_tries_day_fkey;
ALTER TABLE standings DROP CONSTRAINT standings_pkey, ADD PRIMARY KEY (user_id, guild_id, season, kind);
ALTER TABLE puzzles DROP CONSTRAINT puzzles_pkey, ADD PRIMARY KEY (day, kind);
ALTER TABLE puzzle_tries DROP CONSTRAINT puzzle_tries_pkey, ADD PRIMARY KEY (user_id, day, kind);
ALTER TABLE extra_puzzles DROP CONSTRAINT extra_puzzles_pkey, ADD PRIMARY KEY (user_id, kind);
ALTER TABLE puzzle_tries ADD FOREIGN KEY (day, kind) REFERENCES puzzles (day, kind);

DROP INDEX leaders_by_rating, leaders_by_wins, leaders_by_streak, leaders_by_puzzles;
CREATE INDEX leaders_by_rating
ON standings (guild_id, season, kind, is_established DESC, rating DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_wins ON standings (guild_id, season, kind, wins DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_streak ON standings (guild_id, season, kind, longest_streak DESC, user_id)
WHERE has_rated_game = 1 AND is_removed = 0;
CREATE INDEX leaders_by_puzzles ON standings (guild_id, season, kind, puzzles DESC, user_id)
WHERE puzzles > 0 AND is_removed = 0;
