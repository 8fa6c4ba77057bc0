-- How the earlier games went, in a run of rematches. A run that began before this counts from here.
ALTER TABLE games ADD COLUMN series_blue_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN series_red_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN series_draws BIGINT NOT NULL DEFAULT 0;
