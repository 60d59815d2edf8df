//! The database's layout, and bringing an older one up to date.

use rusqlite::{Connection, TransactionBehavior};

/// Each takes the database from the version that is its place here to the next. One that has been released
/// never changes.
const MIGRATIONS: &[&str] = &["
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
"];

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it has version {0}, and this board reads up to version {1}; it is left as it is")]
    Newer(usize, usize),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    apply(connection, MIGRATIONS)
}

/// All of it happens or none of it does.
fn apply(connection: &mut Connection, migrations: &[&str]) -> Result<(), OpenError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = migrations.get(version..).ok_or(OpenError::Newer(version, migrations.len()))?;
    due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "user_version", migrations.len())?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_runs_once_a_failed_one_changes_nothing_and_a_newer_database_is_refused() {
        let mut connection = Connection::open_in_memory().unwrap();
        let later = |more: &[&'static str]| [MIGRATIONS, more].concat();
        let add_column = "ALTER TABLE runs ADD COLUMN ship TEXT";
        migrate(&mut connection).unwrap();
        assert!(apply(&mut connection, &later(&[add_column, "nonsense"])).is_err());
        (0..2).for_each(|_| apply(&mut connection, &later(&[add_column])).unwrap());
        assert!(matches!(migrate(&mut connection), Err(OpenError::Newer(..))));
    }
}
