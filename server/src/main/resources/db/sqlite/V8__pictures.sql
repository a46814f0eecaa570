CREATE TABLE pictures (
  picture    TEXT PRIMARY KEY,
  width      INTEGER NOT NULL,
  height     INTEGER NOT NULL,
  -- Until this time, an upload is kept with no game. It is 0 once a game has used it.
  kept_until INTEGER NOT NULL,
  jpeg       BLOB NOT NULL
) STRICT;

CREATE TABLE picture_uses (
  session_key INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  picture     TEXT NOT NULL REFERENCES pictures
) STRICT;

CREATE INDEX uses_by_picture ON picture_uses (picture);
