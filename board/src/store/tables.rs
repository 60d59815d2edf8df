//! Reading a table, and a run's place in it.

use doomsweep::replay::Header;
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::Serialize;

use super::database::Store;
use crate::{category::Category, player::Player};

/// One run as a table shows it.
#[derive(Serialize)]
pub(crate) struct Line {
    pub rank: u64,
    pub id: i64,
    pub name: String,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub bot: bool,
    /// Only a trial's run has a result, and it may have no medal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medal: Option<String>,
    #[serde(skip)]
    pub merit: u64,
}

/// Where a run stands just now. Its rank is that of its player's best run.
#[derive(Serialize)]
pub(crate) struct Standing {
    #[serde(flatten)]
    pub line: Line,
    pub total: u64,
    /// Whether the run is its player's best, and so the one that the table lists.
    pub best: bool,
    /// Whether the run belongs to whoever is asking.
    pub own: bool,
    /// Whether the run had been sent before.
    pub duplicate: bool,
}

/// One page of a table.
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
    /// The page starts after this many lines, each of which SQLite must step over.
    Skip(u32),
    /// The page starts after this line. However deep the line is, the index goes straight there.
    After { rank: u32, merit: i64, id: i64 },
}

impl Store {
    /// The standing of the run that has this very header, if it has been sent before.
    pub(crate) fn find(&self, category: Category, header: &Header, asker: &Player) -> Result<Option<Standing>> {
        self.read(|reader| {
            let sql = "SELECT runs.id FROM runs JOIN boards ON boards.id = board
                WHERE day = ? AND contest = ? AND rules = ? AND digest = ? AND score = ?";
            let (day, contest) = category.key();
            let key = params![day, contest, header.rules, header.digest, header.score as i64];
            let id = reader.prepare_cached(sql)?.query_row(key, |row| row.get(0)).optional()?;
            let Some(id) = id else { return Ok(None) };
            standing(reader, id, asker).map(Some)
        })
    }

    /// Reads a page of a table. Unless `rules` are named, they are those in force, or else the latest that the
    /// category has runs under.
    pub(crate) fn table(
        &self,
        category: Category,
        rules: Option<&str>,
        start: Start,
        limit: u32,
        asker: Option<&Player>,
    ) -> Result<Table> {
        let in_force = Header::rules_in_force();
        self.read(|reader| {
            let sql = "SELECT id, rules, total FROM boards
                WHERE day = ?1 AND contest = ?2 AND rules = coalesce(?3, rules) ORDER BY rules = ?4 DESC, id DESC";
            let (day, contest) = category.key();
            let key = params![day, contest, rules, in_force];
            let found: Option<(i64, String, u64)> =
                reader.prepare_cached(sql)?.query_row(key, |row| row.try_into()).optional()?;
            let Some((table_id, rules, total)) = found else {
                return Ok(Table { rules: rules.unwrap_or(in_force).into(), total: 0, lines: Vec::new(), own: None });
            };
            let own = match asker {
                Some(asker) => best_line(reader, table_id, asker)?,
                None => None,
            };
            Ok(Table { rules, total, lines: lines(reader, table_id, start, limit)?, own })
        })
    }
}

fn lines(reader: &Connection, table_id: i64, start: Start, limit: u32) -> Result<Vec<Line>> {
    let sql = "SELECT id, name, score, wave, won, bot, result, medal, merit FROM runs
        WHERE board = ?1 AND listed AND merit <= ?2 AND (merit < ?2 OR id > ?3) ORDER BY merit DESC, id LIMIT ?4 OFFSET ?5";
    let mut statement = reader.prepare_cached(sql)?;
    let (lines_before, mut rows) = match start {
        Start::Skip(count) => (count, statement.query(params![table_id, i64::MAX, 0, limit, count])?),
        Start::After { rank, merit, id } => (rank, statement.query(params![table_id, merit, id, limit, 0])?),
    };
    let mut rank = u64::from(lines_before);
    let mut lines = Vec::new();
    while let Some(row) = rows.next()? {
        rank += 1;
        lines.push(line(row, rank)?);
    }
    Ok(lines)
}

fn best_line(reader: &Connection, table_id: i64, player: &Player) -> Result<Option<Line>> {
    let sql = "SELECT id FROM runs WHERE board = ? AND player = ? ORDER BY merit DESC, id";
    let id = reader.prepare_cached(sql)?.query_row(params![table_id, player.0], |row| row.get(0)).optional()?;
    let Some(id) = id else { return Ok(None) };
    Ok(Some(standing(reader, id, player)?.line))
}

/// The standing of a run that was there already. Of two equal merits, the one that came first is ranked first.
pub(super) fn standing(reader: &Connection, id: i64, asker: &Player) -> Result<Standing> {
    let sql = "SELECT run.id, run.name, run.score, run.wave, run.won, run.bot, run.result, run.medal, run.merit,
            total, run.listed, run.player = ?2,
            (SELECT count(*) FROM runs
                WHERE board = run.board AND listed AND merit >= best.merit AND (merit > best.merit OR id <= best.id))
        FROM runs AS run JOIN boards ON boards.id = run.board
        JOIN runs AS best INDEXED BY players ON best.board = run.board AND best.player = run.player AND best.listed
        WHERE run.id = ?1";
    reader.prepare_cached(sql)?.query_row(params![id, asker.0], |row| {
        Ok(Standing {
            line: line(row, row.get(12)?)?,
            total: row.get(9)?,
            best: row.get(10)?,
            own: row.get(11)?,
            duplicate: true,
        })
    })
}

/// Lists the player's best run in this table, and no other of theirs.
pub(super) fn list_best(writer: &Connection, table_id: i64, player: &str) -> Result<()> {
    let sql = "UPDATE runs
        SET listed = id = (SELECT id FROM runs WHERE board = ?1 AND player = ?2 ORDER BY merit DESC, id LIMIT 1)
        WHERE board = ?1 AND player = ?2";
    writer.prepare_cached(sql)?.execute(params![table_id, player])?;
    Ok(())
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
        result: row.get(6)?,
        medal: row.get(7)?,
        merit: row.get(8)?,
    })
}
