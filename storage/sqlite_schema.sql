PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
-- What /forget erases must not linger in the file. See sqlite_journal.py.
PRAGMA secure_delete = ON;
PRAGMA wal_autocheckpoint = 0;

CREATE TABLE IF NOT EXISTS documents (
    key TEXT PRIMARY KEY, version TEXT NOT NULL, body BLOB NOT NULL, expires REAL);
CREATE INDEX IF NOT EXISTS documents_by_expiry ON documents (expires) WHERE expires IS NOT NULL;

-- While an item is claimed, `token` is set, `due` is the end of the lease, and `again` is the due
-- time that was asked for meanwhile.
CREATE TABLE IF NOT EXISTS items (
    queue TEXT, name TEXT, shard INTEGER NOT NULL, due REAL NOT NULL, token TEXT, again REAL,
    failures INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (queue, name)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS items_by_due ON items (queue, shard, due);

-- The items' payloads.
CREATE TABLE IF NOT EXISTS letters (
    id INTEGER PRIMARY KEY, queue TEXT NOT NULL, name TEXT NOT NULL, letter BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS letters_by_item ON letters (queue, name);

CREATE TABLE IF NOT EXISTS rankings (
    name TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (name, member)) WITHOUT ROWID;

-- A row without `at` suspends the allowance until it expires.
CREATE TABLE IF NOT EXISTS uses (
    allowance TEXT NOT NULL, at REAL, expires REAL NOT NULL, name TEXT);
CREATE INDEX IF NOT EXISTS uses_by_time ON uses (allowance, at);
CREATE INDEX IF NOT EXISTS uses_by_expiry ON uses (expires);
