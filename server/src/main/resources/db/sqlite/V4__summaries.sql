-- The newest seq. An append moves it from the seq that it expects, or is a conflict.
ALTER TABLE sessions ADD COLUMN head INTEGER NOT NULL DEFAULT 0;
UPDATE sessions SET head = coalesce((SELECT max(seq) FROM events e WHERE e.session_key = sessions.session_key), 0);

-- A projection: any row can be rebuilt from its log, and one that is missing is made when it is needed.
CREATE TABLE summaries (
  session_key INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  active_at   INTEGER NOT NULL,
  status      TEXT NOT NULL,
  locked      INTEGER NOT NULL,
  players     TEXT NOT NULL
) STRICT;
