-- When the append that has lost races for longest was first tried, and until when later ones give way to it.
ALTER TABLE sessions
  ADD COLUMN waiting_since bigint NOT NULL DEFAULT 0,
  ADD COLUMN waiting_until bigint NOT NULL DEFAULT 0;

-- A projection: any row can be rebuilt from its log, and one that is missing is made when it is needed.
CREATE TABLE summaries (
  session_key bigint PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  active_at   bigint NOT NULL,
  status      text NOT NULL,
  locked      boolean NOT NULL,
  players     text NOT NULL
);
