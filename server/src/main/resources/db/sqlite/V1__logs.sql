CREATE TABLE sessions (
  -- Never reused, so a key cannot come to mean another game.
  session_key INTEGER PRIMARY KEY AUTOINCREMENT,
  session_id  TEXT NOT NULL UNIQUE,
  watch_id    TEXT NOT NULL UNIQUE,
  game        TEXT NOT NULL
) STRICT;

-- A rowid table, so that one commit's events lie side by side whichever sessions they are from.
CREATE TABLE events (
  session_key INTEGER NOT NULL REFERENCES sessions,
  seq         INTEGER NOT NULL,
  at          INTEGER NOT NULL,
  player      TEXT,
  type        TEXT NOT NULL,
  data        TEXT NOT NULL,
  secrets     TEXT,
  UNIQUE (session_key, seq)
) STRICT;

-- The health check writes here to learn whether a failing disk has recovered.
CREATE TABLE write_probe (writes INTEGER NOT NULL) STRICT;
INSERT INTO write_probe VALUES (0);
