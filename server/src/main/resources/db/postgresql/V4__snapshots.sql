-- A cache: any row can be deleted, and is made again from its log when it is needed.
CREATE TABLE snapshots (
  session_key bigint NOT NULL REFERENCES sessions ON DELETE CASCADE,
  seq         bigint NOT NULL,
  version     text NOT NULL,
  state       bytea NOT NULL,
  -- Of the events since the snapshot before.
  receipts    bytea NOT NULL,
  PRIMARY KEY (session_key, seq)
);
