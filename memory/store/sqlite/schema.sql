-- Names are UTF-8 in BLOBs, because TEXT cannot hold every string that a user can send.

CREATE TABLE records (
    scope BLOB NOT NULL, collection BLOB NOT NULL, key BLOB NOT NULL,
    version INTEGER NOT NULL, expires REAL, value BLOB NOT NULL, blob BLOB,
    UNIQUE (scope, collection, key)
);
CREATE INDEX records_by_version ON records (scope, collection, version);
CREATE INDEX records_across_scopes ON records (collection, key, scope);
CREATE INDEX records_by_expiry ON records (expires) WHERE expires IS NOT NULL;

-- Never deleted from: a scope's revision is its highest `changed`, and must not go back.
CREATE TABLE revisions (
    scope BLOB, collection BLOB, changed INTEGER NOT NULL, deleted INTEGER NOT NULL,
    PRIMARY KEY (scope, collection)
) WITHOUT ROWID;

-- `position` is set once a job has joined its lane. Only a lane's head has `ready`:
-- when it may be claimed, which for a held job is the end of its lease.
CREATE TABLE jobs (
    id TEXT NOT NULL UNIQUE, scope BLOB NOT NULL, kind BLOB NOT NULL, lane BLOB NOT NULL,
    channel BLOB NOT NULL, due REAL NOT NULL, key BLOB, position INTEGER, ready REAL,
    attempt INTEGER NOT NULL DEFAULT 0, token INTEGER NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0, parked REAL, error BLOB, payload BLOB NOT NULL
);
CREATE INDEX jobs_not_due ON jobs (due, id) WHERE position IS NULL AND parked IS NULL;
CREATE INDEX jobs_in_lanes ON jobs (scope, lane, position) WHERE position IS NOT NULL;
CREATE INDEX jobs_at_heads ON jobs (kind, channel, ready) WHERE ready IS NOT NULL;
CREATE INDEX jobs_parked ON jobs (parked) WHERE parked IS NOT NULL;
CREATE UNIQUE INDEX jobs_by_key ON jobs (scope, key) WHERE key IS NOT NULL AND parked IS NULL;

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, scope BLOB NOT NULL, topic BLOB NOT NULL,
    expires REAL NOT NULL, data BLOB NOT NULL
);
CREATE INDEX events_by_topic ON events (scope, topic);

CREATE TABLE commit_keys (
    scope BLOB, key BLOB, expires REAL NOT NULL, PRIMARY KEY (scope, key)
) WITHOUT ROWID;
CREATE INDEX commit_keys_by_expiry ON commit_keys (expires);

CREATE TABLE counters (name BLOB PRIMARY KEY, uses INTEGER NOT NULL, expires REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX counters_by_expiry ON counters (expires);

CREATE TABLE roles (name BLOB PRIMARY KEY, owner BLOB NOT NULL, expires REAL NOT NULL) WITHOUT ROWID;
