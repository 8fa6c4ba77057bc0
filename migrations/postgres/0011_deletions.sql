-- Who has deleted their data, so that restoring a backup does not bring it back.
CREATE TABLE deletions (
    -- The first eight bytes of the SHA-256 of the user's id. Both are read as big-endian numbers.
    user_hash BIGINT PRIMARY KEY,
    -- The latest time, for a user who has come back and deleted it again.
    deleted_at BIGINT NOT NULL
);
