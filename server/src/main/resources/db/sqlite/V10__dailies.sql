-- Each day's secret seed, and the puzzles that were made from it. They outlast their games.
CREATE TABLE dailies (
  name TEXT PRIMARY KEY,
  data TEXT NOT NULL,
  secrets TEXT
) STRICT;

-- A finished Daily's result. Within a contest, less aid ranks first, and then less merit.
ALTER TABLE summaries ADD COLUMN contest TEXT;
ALTER TABLE summaries ADD COLUMN aid INTEGER;
ALTER TABLE summaries ADD COLUMN merit INTEGER;
CREATE INDEX results ON summaries (contest, aid, merit) WHERE contest IS NOT NULL;

-- These lack their results, and would differ from their logs. gridlog rebuild makes them again.
DELETE FROM summaries WHERE status = 'finished' AND players LIKE '%"daily":"%';
