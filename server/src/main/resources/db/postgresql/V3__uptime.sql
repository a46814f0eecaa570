-- When nodes were serving, as they note each second while a round with holdClock runs.
CREATE TABLE uptime (
  since bigint PRIMARY KEY,
  until bigint NOT NULL
);
