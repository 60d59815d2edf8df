//! The replays that the board has made: a proof of every run, and a film of the best.

use doomsweep::replay::{Header, Replay};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::database::Store;
use crate::{day::Day, likeness::Likeness};

/// The runs of the board `?1` that keep a film, so that they can be watched once the rules have changed.
const FILMED: &str = "SELECT id FROM runs WHERE board = ?1 AND listed ORDER BY score DESC, id LIMIT 10";

impl Store {
    /// It has its film if the board keeps one.
    pub(crate) fn replay(&self, id: i64) -> Result<Option<Vec<u8>>> {
        self.file("SELECT file FROM films WHERE run = ?1 UNION ALL SELECT file FROM proofs WHERE run = ?1", id)
    }

    /// The file that was sent to a board of version 1, until it has been replaced.
    pub(crate) fn upload(&self, id: i64) -> Result<Option<Vec<u8>>> {
        self.file("SELECT file FROM uploads WHERE run = ?", id)
    }

    /// The latest come first, since their days may still be open.
    pub(crate) fn runs_with_uploads(&self) -> Result<Vec<i64>> {
        self.read(|reader| {
            reader.prepare("SELECT run FROM uploads ORDER BY run DESC")?.query_map([], |row| row.get(0))?.collect()
        })
    }

    /// A replay with no `likeness` is from other rules. Its film cannot be made again, so it keeps the one it has.
    pub(crate) fn replace_upload(
        &self,
        id: i64,
        replay: &Replay,
        is_bot: bool,
        likeness: Option<&Likeness>,
    ) -> Result<()> {
        self.write(|writer| {
            if writer.execute("DELETE FROM uploads WHERE run = ?", [id])? == 0 {
                return Ok(());
            }
            writer.execute("UPDATE runs SET bot = ? WHERE id = ?", params![is_bot, id])?;
            let Some(likeness) = likeness else {
                return writer.execute("INSERT INTO proofs VALUES (?, ?)", params![id, replay.to_bytes()]).map(drop);
            };
            writer
                .execute("UPDATE OR IGNORE runs SET fingerprint = ? WHERE id = ?", params![likeness.fingerprint, id])?;
            keep_steps(writer, id, likeness)?;
            keep_replay(writer, id, replay)
        })
    }

    /// Runs that a removal has lifted to the top of a table, and whose proofs can still be played.
    pub(crate) fn runs_lacking_films(&self) -> Result<Vec<i64>> {
        self.read(|reader| {
            let mut boards = reader.prepare("SELECT id FROM boards WHERE rules = ?")?;
            let mut lacking = reader.prepare(&format!(
                "SELECT run FROM proofs WHERE run IN ({FILMED}) AND run NOT IN (SELECT run FROM films WHERE board = ?1)"
            ))?;
            let mut runs = Vec::new();
            for board in boards.query_map([Header::rules_in_force()], |row| row.get::<_, i64>(0))? {
                runs.extend(lacking.query_map([board?], |row| row.get::<_, i64>(0))?);
            }
            runs.into_iter().collect()
        })
    }

    pub(crate) fn add_film(&self, id: i64, replay: &Replay) -> Result<()> {
        self.write(|writer| keep_film(writer, id, replay))
    }

    /// Nothing more can be sent for a day that has closed, so there are no more copies to look for.
    pub(crate) fn forget_steps_before(&self, day: Day) -> Result<()> {
        let sql = "DELETE FROM steps WHERE board IN (SELECT id FROM boards WHERE day < ?)";
        self.write(|writer| writer.execute(sql, [day.seed()]).map(drop))
    }

    fn file(&self, sql: &str, id: i64) -> Result<Option<Vec<u8>>> {
        self.read(|reader| reader.prepare_cached(sql)?.query_row([id], |row| row.get(0)).optional())
    }
}

pub(super) fn keep_replay(writer: &Connection, id: i64, replay: &Replay) -> Result<()> {
    writer.prepare_cached("INSERT INTO proofs VALUES (?, ?)")?.execute(params![id, replay.proof_alone().to_bytes()])?;
    keep_film(writer, id, replay)
}

pub(super) fn keep_steps(writer: &Connection, id: i64, likeness: &Likeness) -> Result<()> {
    let mut insert = writer.prepare_cached("INSERT OR IGNORE INTO steps SELECT board, ?, id FROM runs WHERE id = ?")?;
    likeness.steps.iter().try_for_each(|&step| insert.execute([step, id]).map(drop))
}

/// Keeps this run's film if it is at the top of its table, and drops that of any run which no longer is.
fn keep_film(writer: &Connection, id: i64, replay: &Replay) -> Result<()> {
    let board: i64 = writer.prepare_cached("SELECT board FROM runs WHERE id = ?")?.query_row([id], |row| row.get(0))?;
    let sql = format!("INSERT OR IGNORE INTO films SELECT ?2, ?1, ?3 WHERE ?2 IN ({FILMED})");
    writer.prepare_cached(&sql)?.execute(params![board, id, replay.to_bytes()])?;
    let sql = format!("DELETE FROM films WHERE board = ?1 AND run NOT IN ({FILMED})");
    writer.prepare_cached(&sql)?.execute([board]).map(drop)
}
