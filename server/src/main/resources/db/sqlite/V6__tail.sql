-- The newest events: one row for each commit, whichever sessions it is of, and no index to keep up.
-- They are filed in `events` later, and only then does a session's `head` count them.
-- The newest row is never deleted, so ids only grow.
CREATE TABLE tail (
  id      INTEGER PRIMARY KEY,
  appends BLOB NOT NULL
) STRICT;
