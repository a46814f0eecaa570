-- The short codes of the tables that are on a big screen. Each lasts minutes.
CREATE TABLE codes (
  code text PRIMARY KEY,
  session_id text NOT NULL,
  until bigint NOT NULL
);
