-- The nodes that have people in the game, and so want notices of it. It decides no append.
ALTER TABLE sessions ADD COLUMN followers text[] NOT NULL DEFAULT '{}';
