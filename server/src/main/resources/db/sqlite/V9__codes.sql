-- The short codes of the tables that are on a big screen. Each lasts minutes.
CREATE TABLE codes (
  code TEXT PRIMARY KEY,
  session_id TEXT NOT NULL,
  until INTEGER NOT NULL
) STRICT;
