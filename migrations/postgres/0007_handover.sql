-- The process that has the database to itself, until it has said that it takes no more interactions.
ALTER TABLE globals ADD COLUMN sole_process_id BIGINT;
