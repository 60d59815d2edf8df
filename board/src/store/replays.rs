//! The replays that the board has made: a proof of every run, and a film of the best.

use doomsweep::replay::{Header, Replay};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::database::Store;
use crate::{day::Day, likeness::Likeness};

/// The runs of the table `?1` that keep a film, so that they can be watched once the rules have changed.
const FILMED: &str = "SELECT id FROM runs WHERE board = ?1 AND listed ORDER BY merit DESC, id LIMIT 10";

impl Store {
    /// The file of a run's replay, with its film if the board keeps one.
    pub(crate) fn replay(&self, id: i64) -> Result<Option<Vec<u8>>> {
        self.file("SELECT file FROM films WHERE run = ?1 UNION ALL SELECT file FROM proofs WHERE run = ?1", id)
    }

    /// The file that was sent to a board of version 1, until it has been replaced.
    pub(crate) fn upload(&self, id: i64) -> Result<Option<Vec<u8>>> {
        self.file("SELECT file FROM uploads WHERE run = ?", id)
    }

    /// The latest runs come first, since their days may still be open.
    pub(crate) fn runs_with_uploads(&self) -> Result<Vec<i64>> {
        self.read(|reader| {
            let mut uploads = reader.prepare("SELECT run FROM uploads ORDER BY run DESC")?;
            uploads.query_map([], |row| row.get(0))?.collect()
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
            let deleted = writer.execute("DELETE FROM uploads WHERE run = ?", [id])?;
            if deleted == 0 {
                // The upload has been replaced, or its run removed, since the caller read it.
                return Ok(());
            }
            writer.execute("UPDATE runs SET bot = ? WHERE id = ?", params![is_bot, id])?;
            let Some(likeness) = likeness else {
                writer.execute("INSERT INTO proofs VALUES (?, ?)", params![id, replay.to_bytes()])?;
                return Ok(());
            };
            let sql = "UPDATE OR IGNORE runs SET fingerprint = ? WHERE id = ?";
            writer.execute(sql, params![likeness.fingerprint, id])?;
            keep_steps(writer, id, likeness)?;
            keep_replay(writer, id, replay)
        })
    }

    /// Runs that a removal has lifted to the top of a table, and whose proofs can still be played.
    pub(crate) fn runs_lacking_films(&self) -> Result<Vec<i64>> {
        self.read(|reader| {
            let mut tables = reader.prepare("SELECT id FROM boards WHERE rules = ?")?;
            let mut lacking = reader.prepare(&format!(
                "SELECT run FROM proofs WHERE run IN ({FILMED}) AND run NOT IN (SELECT run FROM films WHERE board = ?1)"
            ))?;
            let mut runs = Vec::new();
            for table_id in tables.query_map([Header::rules_in_force()], |row| row.get::<_, i64>(0))? {
                for id in lacking.query_map([table_id?], |row| row.get(0))? {
                    runs.push(id?);
                }
            }
            Ok(runs)
        })
    }

    pub(crate) fn add_film(&self, id: i64, replay: &Replay) -> Result<()> {
        self.write(|writer| keep_film(writer, id, replay))
    }

    /// Nothing more can be sent for a day that has closed, so there are no more copies to look for. A trial
    /// never closes.
    pub(crate) fn forget_steps_before(&self, day: Day) -> Result<()> {
        let sql = "DELETE FROM steps WHERE board IN (SELECT id FROM boards WHERE day BETWEEN 1 AND ? - 1)";
        self.write(|writer| writer.execute(sql, [day.seed()]))?;
        Ok(())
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
    for &step in &likeness.steps {
        insert.execute([step, id])?;
    }
    Ok(())
}

/// Keeps this run's film if it is at the top of its table, and drops that of any run which no longer is.
fn keep_film(writer: &Connection, id: i64, replay: &Replay) -> Result<()> {
    let sql = "SELECT board FROM runs WHERE id = ?";
    let table_id: i64 = writer.prepare_cached(sql)?.query_row([id], |row| row.get(0))?;
    let sql = format!("INSERT OR IGNORE INTO films SELECT ?2, ?1, ?3 WHERE ?2 IN ({FILMED})");
    writer.prepare_cached(&sql)?.execute(params![table_id, id, replay.to_bytes()])?;
    let sql = format!("DELETE FROM films WHERE board = ?1 AND run NOT IN ({FILMED})");
    writer.prepare_cached(&sql)?.execute([table_id])?;
    Ok(())
}
