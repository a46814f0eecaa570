-- Of the event and of the checksum before it. Events that older versions stored have none.
ALTER TABLE events ADD COLUMN checksum INTEGER;

-- Set while an import or a fork is being written. Nothing finds it, and after this time it is erased.
ALTER TABLE sessions ADD COLUMN unfinished_until INTEGER;
CREATE INDEX unfinished_copies ON sessions (unfinished_until) WHERE unfinished_until IS NOT NULL;
