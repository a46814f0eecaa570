-- The sessions that were made public. A fork or an import is a new session, and so is not listed.
CREATE TABLE listings (
  session_key INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE
) STRICT;
