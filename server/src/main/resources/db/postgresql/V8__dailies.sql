-- Each day's secret seed, and the puzzles that were made from it. They outlast their games.
CREATE TABLE dailies (
  name text PRIMARY KEY,
  data text NOT NULL,
  secrets text
);

-- A finished Daily's result. Within a contest, less aid ranks first, and then less merit.
ALTER TABLE summaries ADD COLUMN contest text;
ALTER TABLE summaries ADD COLUMN aid integer;
ALTER TABLE summaries ADD COLUMN merit bigint;
CREATE INDEX results ON summaries (contest, aid, merit) WHERE contest IS NOT NULL;

-- These lack their results, and would differ from their logs. gridlog rebuild makes them again.
DELETE FROM summaries WHERE status = 'finished' AND players LIKE '%"daily":"%';
