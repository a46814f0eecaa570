-- A long log is erased a little at a time, so that no other room's move waits for it.
-- From the first step on it is marked, and nothing finds it.
ALTER TABLE sessions ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;

CREATE INDEX unfinished_erasures ON sessions (session_key) WHERE erased;
