CREATE TABLE IF NOT EXISTS customers (id TEXT PRIMARY KEY COLLATE NOCASE, name TEXT, blocked INTEGER);
CREATE TABLE IF NOT EXISTS orders (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    customer TEXT,
    item TEXT,
    total REAL,
    placed TEXT,
    refunded INTEGER
);

INSERT OR IGNORE INTO customers VALUES ('c1', 'Ann', 0), ('c2', 'Bob', 1);
INSERT OR IGNORE INTO orders VALUES
    ('A100', 'c1', 'Mug', 18.5, date('now', '-3 days'), 0),
    ('A101', 'c1', 'Espresso machine', 420, date('now', '-10 days'), 0),
    ('A102', 'c1', 'Kettle', 45, date('now', '-90 days'), 0),
    ('B200', 'c2', 'Grinder', 80, date('now', '-2 days'), 0);
