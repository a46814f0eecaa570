CREATE TABLE pictures (
  picture    text PRIMARY KEY,
  width      integer NOT NULL,
  height     integer NOT NULL,
  -- Until this time, an upload is kept with no game. It is 0 once a game has used it.
  kept_until bigint NOT NULL,
  jpeg       bytea NOT NULL
);

CREATE TABLE picture_uses (
  session_key bigint PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  picture     text NOT NULL REFERENCES pictures
);

CREATE INDEX uses_by_picture ON picture_uses (picture);
