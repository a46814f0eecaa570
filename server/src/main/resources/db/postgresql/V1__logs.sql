CREATE TABLE sessions (
  session_key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  session_id  text NOT NULL UNIQUE,
  watch_id    text NOT NULL UNIQUE,
  game        text NOT NULL,
  -- The newest seq. Whoever appends holds this row's lock, and that is all the locking there is.
  head        bigint NOT NULL,
  -- What one turn leaves for the next, on whichever node that is.
  notes       text NOT NULL DEFAULT '',
  -- A long log is erased a little at a time. From the first step on, nothing finds it.
  erased      boolean NOT NULL DEFAULT false
  -- Room on each page, so that a new head needs no new index entries.
) WITH (fillfactor = 70);

CREATE INDEX unfinished_erasures ON sessions (session_key) WHERE erased;

-- Text and not jsonb, which would reorder fields and refuse \u0000. There is no foreign key, which
-- would check each row against a session that its writer has already locked.
CREATE TABLE events (
  session_key bigint NOT NULL,
  seq         bigint NOT NULL,
  at          bigint NOT NULL,
  player      text,
  type        text NOT NULL,
  data        text NOT NULL,
  secrets     text,
  PRIMARY KEY (session_key, seq)
);

CREATE TABLE listings (
  session_key bigint PRIMARY KEY REFERENCES sessions ON DELETE CASCADE
);

-- The health check writes here.
CREATE TABLE write_probe (writes bigint NOT NULL);
INSERT INTO write_probe VALUES (0);
