-- A cache: any row can be deleted, and is made again from its log when it is needed.
CREATE TABLE snapshots (
  session_key INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  seq         INTEGER NOT NULL,
  version     TEXT NOT NULL,
  state       BLOB NOT NULL,
  -- Of the events since the snapshot before.
  receipts    BLOB NOT NULL,
  PRIMARY KEY (session_key, seq)
) STRICT;
