-- When nodes were serving, as they note each second while a round with holdClock runs.
CREATE TABLE uptime (
  since INTEGER PRIMARY KEY,
  until INTEGER NOT NULL
) STRICT;
