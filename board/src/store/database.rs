//! Opening the database, and the transactions that read and write it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, Result, TransactionBehavior};

use super::schema::{OpenError, migrate};

/// The open database. One connection writes, and each thread that reads borrows a connection of its own.
pub struct Store {
    path: PathBuf,
    writer: Mutex<Connection>,
    idle_readers: Mutex<Vec<Connection>>,
}

/// Locks a mutex even if it is poisoned. A thread that panicked in mid-transaction has rolled the transaction back,
/// so what it held is still good.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("board.sqlite")
    }

    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        std::fs::create_dir_all(folder)?;
        let path = Self::path_in(folder);
        let mut writer = Connection::open(&path)?;
        // A run is acknowledged only once it is on the disk, and what is removed is overwritten.
        writer.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
        migrate(&mut writer)?;
        let store = Self { path, writer: writer.into(), idle_readers: Mutex::default() };
        store.empty_log()?;
        locked(&store.writer).execute_batch("PRAGMA journal_mode = WAL")?;
        Ok(store)
    }

    pub(crate) fn free_bytes(&self) -> io::Result<u64> {
        fs4::available_space(&self.path)
    }

    /// The log holds earlier versions of the database's pages, with names that have since been removed. Returns
    /// whether the log could be emptied, which a reader that takes many seconds prevents.
    pub(crate) fn empty_log(&self) -> Result<bool> {
        let is_blocked: bool =
            locked(&self.writer).query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        Ok(!is_blocked)
    }

    /// All of `work` sees the database as it was at one instant.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let idle = locked(&self.idle_readers).pop();
        let mut reader = match idle {
            Some(reader) => reader,
            None => Connection::open(&self.path)?,
        };
        let result = work(&*reader.transaction()?);
        locked(&self.idle_readers).push(reader);
        result
    }

    /// All of `work` happens or none of it does.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut writer = locked(&self.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}
