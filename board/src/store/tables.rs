//! Reading a table, and a run's place in it.

use doomsweep::{Difficulty, replay::Header};
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::Serialize;

use super::database::Store;
use crate::{day::Day, player::Player};

/// The runs that compete with each other, given the same rules.
#[derive(Clone, Copy)]
pub struct Board {
    pub day: Day,
    pub difficulty: Difficulty,
}

#[derive(Serialize)]
pub(crate) struct Line {
    pub rank: u64,
    pub id: i64,
    pub name: String,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub bot: bool,
}

/// Where a run stands just now. Its rank is that of its player's best run.
#[derive(Serialize)]
pub(crate) struct Standing {
    #[serde(flatten)]
    pub line: Line,
    pub total: u64,
    /// It is its player's best, and so the one that the table lists.
    pub best: bool,
    /// It belongs to whoever is asking.
    pub own: bool,
    /// It had been sent before.
    pub duplicate: bool,
}

pub(crate) struct Table {
    pub rules: String,
    pub total: u64,
    pub lines: Vec<Line>,
    /// The best run of whoever is asking, on any page.
    pub own: Option<Line>,
}

/// Where a page of a table starts.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Skip(u32),
    /// After this rank, score and id. However deep that is, the index goes straight there.
    After(u32, i64, i64),
}

impl Store {
    /// The run that has this very header, if it has been sent before.
    pub(crate) fn find(&self, board: Board, header: &Header, asker: &Player) -> Result<Option<Standing>> {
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
            id.map(|id| standing(reader, id, asker)).transpose()
        })
    }

    /// Unless `rules` are named, they are those in force, or else the latest that the day has runs under.
    pub(crate) fn table(
        &self,
        board: Board,
        rules: Option<&str>,
        start: Start,
        limit: u32,
        asker: Option<&Player>,
    ) -> Result<Table> {
        let in_force = Header::rules_in_force();
        self.read(|reader| {
            let sql = "SELECT id, rules, total FROM boards
                WHERE day = ?1 AND difficulty = ?2 AND rules = coalesce(?3, rules) ORDER BY rules = ?4 DESC, id DESC";
            let key = params![board.day.seed(), board.difficulty.to_string(), rules, in_force];
            let found =
                reader.prepare_cached(sql)?.query_row(key, |row| <(i64, String, u64)>::try_from(row)).optional()?;
            let (id, rules, total) = found.unwrap_or((-1, rules.unwrap_or(in_force).into(), 0));
            let own = asker.map(|asker| best_line(reader, id, asker)).transpose()?.flatten();
            Ok(Table { rules, total, lines: lines(reader, id, start, limit)?, own })
        })
    }
}

fn lines(reader: &Connection, board: i64, start: Start, limit: u32) -> Result<Vec<Line>> {
    let (before, score, after_id, skip) = match start {
        Start::Skip(count) => (count, i64::MAX, 0, count),
        Start::After(rank, score, id) => (rank, score, id, 0),
    };
    let sql = "SELECT id, name, score, wave, won, bot FROM runs
        WHERE board = ?1 AND listed AND score <= ?2 AND (score < ?2 OR id > ?3) ORDER BY score DESC, id LIMIT ?4 OFFSET ?5";
    let mut ranks = u64::from(before) + 1..;
    let mut statement = reader.prepare_cached(sql)?;
    let key = params![board, score, after_id, limit, skip];
    statement.query_map(key, |row| line(row, ranks.next().unwrap_or_default()))?.collect()
}

fn best_line(reader: &Connection, board: i64, player: &Player) -> Result<Option<Line>> {
    let sql = "SELECT id FROM runs WHERE board = ? AND player = ? ORDER BY score DESC, id";
    let id = reader.prepare_cached(sql)?.query_row(params![board, player.0], |row| row.get(0)).optional()?;
    id.map(|id| standing(reader, id, player).map(|found| found.line)).transpose()
}

/// The standing of a run that was there already. Of two equal scores, the one that came first is ranked first.
pub(super) fn standing(reader: &Connection, id: i64, asker: &Player) -> Result<Standing> {
    let sql = "SELECT run.id, run.name, run.score, run.wave, run.won, run.bot, total, run.listed, run.player = ?2,
            (SELECT count(*) FROM runs
                WHERE board = run.board AND listed AND score >= best.score AND (score > best.score OR id <= best.id))
        FROM runs AS run JOIN boards ON boards.id = run.board
        JOIN runs AS best INDEXED BY players ON best.board = run.board AND best.player = run.player AND best.listed
        WHERE run.id = ?1";
    reader.prepare_cached(sql)?.query_row(params![id, asker.0], |row| {
        Ok(Standing {
            line: line(row, row.get(9)?)?,
            total: row.get(6)?,
            best: row.get(7)?,
            own: row.get(8)?,
            duplicate: true,
        })
    })
}

/// Lists the player's best run on this board, and no other of theirs.
pub(super) fn list_best(writer: &Connection, board: i64, player: &str) -> Result<()> {
    let sql = "UPDATE runs
        SET listed = id = (SELECT id FROM runs WHERE board = ?1 AND player = ?2 ORDER BY score DESC, id LIMIT 1)
        WHERE board = ?1 AND player = ?2";
    writer.prepare_cached(sql)?.execute(params![board, player]).map(drop)
}

fn line(row: &rusqlite::Row, rank: u64) -> Result<Line> {
    Ok(Line {
        rank,
        id: row.get(0)?,
        name: row.get(1)?,
        score: row.get(2)?,
        wave: row.get(3)?,
        won: row.get(4)?,
        bot: row.get(5)?,
    })
}
