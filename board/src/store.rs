//! The runs, in SQLite. Its write-ahead log lets any number read while one writes.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use doomsweep::{Difficulty, replay::Header};
use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior, params};
use serde::Serialize;

use crate::{
    day::Day,
    name::Name,
    schema::{OpenError, migrate},
};

/// It stands in for a name that the operator has removed.
const NOBODY: &str = "(removed)";

pub struct Store {
    path: PathBuf,
    writer: Mutex<Connection>,
    idle_readers: Mutex<Vec<Connection>>,
}

/// The runs that compete with each other, given the same rules.
#[derive(Clone, Copy)]
pub struct Board {
    pub day: Day,
    pub difficulty: Difficulty,
}

/// A run that has been verified.
#[derive(Clone)]
pub struct Run {
    pub board: Board,
    pub name: Name,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub digest: String,
    /// Two runs with the same one are the same run.
    pub fingerprint: String,
}

#[derive(Serialize)]
pub struct Line {
    pub rank: u64,
    pub id: i64,
    pub name: String,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
}

/// Where a run stands just now.
#[derive(Serialize)]
pub struct Standing {
    #[serde(flatten)]
    pub line: Line,
    pub total: u64,
    /// It had been sent before.
    pub duplicate: bool,
}

pub(crate) struct Table {
    pub rules: String,
    pub total: u64,
    pub lines: Vec<Line>,
}

/// Where a page of a table starts.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Skip(u32),
    /// After this rank, score and id. However deep that is, the index goes straight there.
    After(u32, i64, i64),
}

/// A thread that panicked in mid-transaction has rolled it back, so the connection is still good.
fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("board.sqlite")
    }

    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        std::fs::create_dir_all(folder)?;
        let (path, idle_readers) = (Self::path_in(folder), Mutex::default());
        let mut writer = Connection::open(&path)?;
        migrate(&mut writer)?;
        // A run is acknowledged only once it is on the disk, and what is removed is overwritten.
        writer.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
        )?;
        Ok(Self { path, writer: writer.into(), idle_readers })
    }

    /// A run that is there already keeps its place and its name. One that was removed gives `None`.
    pub fn add(&self, run: &Run, file: &[u8]) -> Result<Option<Standing>> {
        let mut writer = locked(&self.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let added = insert(&transaction, run, file)?;
        let standing = added.map(|(id, is_duplicate)| standing(&transaction, id, is_duplicate)).transpose()?;
        transaction.commit().map(|()| standing)
    }

    /// Fills a board quickly, for a benchmark.
    pub fn add_all(&self, runs: impl IntoIterator<Item = Run>) -> Result<()> {
        let mut writer = locked(&self.writer);
        let transaction = writer.transaction()?;
        runs.into_iter().try_for_each(|run| insert(&transaction, &run, &[]).map(drop))?;
        transaction.commit()
    }

    pub(crate) fn find(&self, board: Board, header: &Header) -> Result<Option<Standing>> {
        self.read(|reader| {
            let sql = "SELECT runs.id FROM runs JOIN boards ON boards.id = board
                WHERE day = ? AND difficulty = ? AND rules = ? AND digest = ? AND score = ?";
            let key = params![
                board.day.seed(),
                board.difficulty.to_string(),
                header.rules,
                header.digest,
                header.score as i64
            ];
            let id = reader.prepare_cached(sql)?.query_row(key, |row| row.get(0)).optional()?;
            id.map(|id| standing(reader, id, true)).transpose()
        })
    }

    /// Unless `rules` are named, they are those in force, or else the latest that the day has runs under.
    pub(crate) fn table(&self, board: Board, rules: Option<&str>, start: Start, limit: u32) -> Result<Table> {
        let in_force = Header::rules_in_force();
        self.read(|reader| {
            let sql = "SELECT id, rules, total FROM boards WHERE day = ?1 AND difficulty = ?2 AND rules = coalesce(?3, rules)
                ORDER BY rules = ?4 DESC, id DESC";
            let key = params![board.day.seed(), board.difficulty.to_string(), rules, in_force];
            let found = reader.prepare_cached(sql)?.query_row(key, |row| <(i64, String, u64)>::try_from(row)).optional()?;
            let (id, rules, total) = found.unwrap_or((-1, rules.unwrap_or(in_force).into(), 0));
            let (before, score, after_id, skip) = match start {
                Start::Skip(count) => (count, i64::MAX, 0, count),
                Start::After(rank, score, id) => (rank, score, id, 0),
            };
            let sql = "SELECT id, name, score, wave, won FROM runs WHERE board = ?1 AND score <= ?2 AND (score < ?2 OR id > ?3)
                ORDER BY score DESC, id LIMIT ?4 OFFSET ?5";
            let mut ranks = u64::from(before) + 1..;
            let mut lines = reader.prepare_cached(sql)?;
            let lines = lines.query_map(params![id, score, after_id, limit, skip], |row| line(row, ranks.next().unwrap_or_default()))?;
            Ok(Table { rules, total, lines: lines.collect::<Result<_>>()? })
        })
    }

    pub(crate) fn replay(&self, id: i64) -> Result<Option<Vec<u8>>> {
        self.read(|reader| {
            reader
                .prepare_cached("SELECT file FROM replays WHERE run = ?")?
                .query_row([id], |row| row.get(0))
                .optional()
        })
    }

    /// These two return how many runs they changed.
    pub fn remove_run(&self, id: i64) -> Result<usize> {
        locked(&self.writer).execute("DELETE FROM runs WHERE id = ?", [id])
    }

    pub fn remove_name(&self, name: &str, with_runs: bool) -> Result<usize> {
        let writer = locked(&self.writer);
        match with_runs {
            true => writer.execute("DELETE FROM runs WHERE name = ?", [name]),
            false => writer.execute("UPDATE runs SET name = ? WHERE name = ?", [NOBODY, name]),
        }
    }

    pub fn back_up(&self, file: &Path) -> Result<()> {
        locked(&self.writer).execute("VACUUM INTO ?", [file.to_string_lossy()]).map(drop)
    }

    /// All of `work` sees the database as it was at one moment.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let idle = locked(&self.idle_readers).pop();
        let mut reader = idle.map_or_else(|| Connection::open(&self.path), Ok)?;
        let result = work(&*reader.transaction()?);
        locked(&self.idle_readers).push(reader);
        result
    }
}

/// The run's id, and whether it was there already.
fn insert(writer: &Connection, run: &Run, file: &[u8]) -> Result<Option<(i64, bool)>> {
    let Run { board, name, score, wave, won, digest, fingerprint } = run;
    let sql =
        "INSERT INTO boards (day, difficulty, rules) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET day = day RETURNING id";
    let key = params![board.day.seed(), board.difficulty.to_string(), Header::rules_in_force()];
    let board: i64 = writer.prepare_cached(sql)?.query_row(key, |row| row.get(0))?;

    let sql = "SELECT id FROM runs WHERE board = ?1 AND fingerprint = ?2
        UNION ALL SELECT NULL FROM removed WHERE board = ?1 AND fingerprint = ?2";
    if let Some(known) = writer
        .prepare_cached(sql)?
        .query_row(params![board, fingerprint], |row| row.get::<_, Option<i64>>(0))
        .optional()?
    {
        return Ok(known.map(|id| (id, true)));
    }
    let sql = "INSERT INTO runs (board, name, score, wave, won, digest, fingerprint) VALUES (?, ?, ?, ?, ?, ?, ?)";
    let id = writer.prepare_cached(sql)?.insert(params![board, name.0, score, wave, won, digest, fingerprint])?;
    writer.prepare_cached("INSERT INTO replays VALUES (?, ?)")?.execute(params![id, file])?;
    Ok(Some((id, false)))
}

/// Of two equal scores, the one that came first is ranked first.
fn standing(reader: &Connection, id: i64, duplicate: bool) -> Result<Standing> {
    let sql = "SELECT own.id, name, score, wave, won, total,
            (SELECT count(*) FROM runs WHERE board = own.board AND score >= own.score AND (score > own.score OR id <= own.id))
        FROM runs AS own JOIN boards ON boards.id = board WHERE own.id = ?";
    reader
        .prepare_cached(sql)?
        .query_row([id], |row| Ok(Standing { line: line(row, row.get(6)?)?, total: row.get(5)?, duplicate }))
}

fn line(row: &rusqlite::Row, rank: u64) -> Result<Line> {
    Ok(Line { rank, id: row.get(0)?, name: row.get(1)?, score: row.get(2)?, wave: row.get(3)?, won: row.get(4)? })
}
