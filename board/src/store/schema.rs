//! The database's layout, and bringing an older one up to date.

use rusqlite::{Connection, TransactionBehavior, functions::FunctionFlags};

use crate::name::key_of;

/// The migration at index `n` takes the database from version `n` to the next. One that has been released never
/// changes.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE boards (
        id INTEGER PRIMARY KEY,
        day INTEGER NOT NULL,
        difficulty TEXT NOT NULL,
        rules TEXT NOT NULL,
        -- Counting the runs at each read would take longer the more there are.
        total INTEGER NOT NULL DEFAULT 0,
        UNIQUE (day, difficulty, rules)
    ) STRICT;
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board INTEGER NOT NULL REFERENCES boards,
        name TEXT NOT NULL,
        score INTEGER NOT NULL,
        wave INTEGER NOT NULL,
        won INTEGER NOT NULL,
        digest TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        UNIQUE (board, fingerprint)
    ) STRICT;
    CREATE INDEX ranking ON runs (board, score DESC, id);
    CREATE INDEX digests ON runs (board, digest);
    CREATE TABLE replays (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, file BLOB NOT NULL) STRICT;
    CREATE TABLE removed (board INTEGER NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (board, fingerprint)) STRICT;
    CREATE TRIGGER adding AFTER INSERT ON runs BEGIN
        UPDATE boards SET total = total + 1 WHERE id = NEW.board;
    END;
    CREATE TRIGGER removing AFTER DELETE ON runs BEGIN
        UPDATE boards SET total = total - 1 WHERE id = OLD.board;
        INSERT INTO removed VALUES (OLD.board, OLD.fingerprint);
    END;
",
    "
    -- Nobody owned a name in version 1, so each of its runs is a player's of its own, and stays listed.
    ALTER TABLE runs ADD COLUMN player TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
    -- A table lists each player's best run, and its total counts those.
    ALTER TABLE runs ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;
    UPDATE runs SET player = 'run ' || id, name_key = key_of(name);
    DROP INDEX ranking;
    CREATE INDEX ranking ON runs (board, score DESC, id) WHERE listed;
    CREATE INDEX players ON runs (board, player, score DESC, id);
    CREATE INDEX name_keys ON runs (name_key);
    CREATE TABLE owners (name_key TEXT PRIMARY KEY, player TEXT NOT NULL) STRICT;
    -- These are files as they were sent to version 1. Each is replaced by a proof, and is never served.
    ALTER TABLE replays RENAME TO uploads;
    CREATE TABLE proofs (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, file BLOB NOT NULL) STRICT;
    CREATE TABLE films (
        run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        board INTEGER NOT NULL,
        file BLOB NOT NULL
    ) STRICT;
    CREATE INDEX film_boards ON films (board);
    -- Each step names the first run that had it. It outlives that run, so that a copy of a removed run is known.
    CREATE TABLE steps (
        board INTEGER NOT NULL,
        step INTEGER NOT NULL,
        run INTEGER NOT NULL,
        PRIMARY KEY (board, step)
    ) STRICT, WITHOUT ROWID;
    DROP TRIGGER adding;
    DROP TRIGGER removing;
    CREATE TRIGGER listing AFTER UPDATE OF listed ON runs WHEN NEW.listed != OLD.listed BEGIN
        UPDATE boards SET total = total + NEW.listed - OLD.listed WHERE id = NEW.board;
    END;
    CREATE TRIGGER removing AFTER DELETE ON runs BEGIN
        UPDATE boards SET total = total - OLD.listed WHERE id = OLD.board;
        INSERT OR IGNORE INTO removed VALUES (OLD.board, OLD.fingerprint);
    END;
",
    "
    -- Up to version 2 the rules were named by a hash, and a release had only these.
    UPDATE boards SET rules = '2' WHERE rules = '7e6cd32c07798267';
",
    "
    -- A contest is a rush's difficulty, or a trial's id. A trial's table is for all time, which is day 0.
    ALTER TABLE boards RENAME COLUMN difficulty TO contest;
    -- Runs are ranked by merit. A rush's is its score, and a trial's follows from its result.
    ALTER TABLE runs ADD COLUMN merit INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN result REAL;
    ALTER TABLE runs ADD COLUMN medal TEXT;
    UPDATE runs SET merit = score;
    DROP INDEX ranking;
    DROP INDEX players;
    CREATE INDEX ranking ON runs (board, merit DESC, id) WHERE listed;
    CREATE INDEX players ON runs (board, player, merit DESC, id);
",
];

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it has version {found}, and this board reads up to version {latest}; it is left as it is")]
    Newer { found: usize, latest: usize },
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    // The second migration calls `key_of` from SQL.
    connection.create_scalar_function("key_of", 1, FunctionFlags::SQLITE_UTF8, |call| {
        let name: String = call.get(0)?;
        Ok(key_of(&name))
    })?;
    apply(connection, MIGRATIONS)
}

/// Applies all the migrations that are due, or none of them if one fails.
fn apply(connection: &mut Connection, migrations: &[&str]) -> Result<(), OpenError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = migrations.get(version..).ok_or(OpenError::Newer { found: version, latest: migrations.len() })?;
    for migration in due {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len())?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sqlite_is_one_that_a_second_writer_cannot_corrupt() {
        assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
    }

    #[test]
    fn a_migration_runs_once_a_failed_one_changes_nothing_and_a_newer_database_is_refused() {
        let mut connection = Connection::open_in_memory().unwrap();
        let later = |more: &[&'static str]| [MIGRATIONS, more].concat();
        let add_column = "ALTER TABLE runs ADD COLUMN ship TEXT";
        migrate(&mut connection).unwrap();
        assert!(apply(&mut connection, &later(&[add_column, "nonsense"])).is_err());
        for _ in 0..2 {
            apply(&mut connection, &later(&[add_column])).unwrap();
        }
        assert!(matches!(migrate(&mut connection), Err(OpenError::Newer { .. })));
    }
}
