//! Adding a verified run, unless it is a copy of one or its name is someone else's.

use std::collections::BTreeMap;

use doomsweep::{
    Grade,
    replay::{Header, Replay},
};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{
    database::Store,
    replays::{keep_replay, keep_steps},
    tables::{Standing, list_best, standing},
};
use crate::{category::Category, likeness::Likeness, name::Name, player::Player};

/// A run that has been verified.
#[derive(Clone)]
pub struct Run {
    pub category: Category,
    pub name: Name,
    /// A run that came with no secret has no player.
    pub player: Option<Player>,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub bot: bool,
    /// Only a trial's run has a grade.
    pub grade: Option<Grade>,
    pub digest: String,
    pub likeness: Likeness,
}

/// What came of trying to add a run.
pub(crate) enum Added {
    /// A run that was there already keeps its place and its name.
    Ranked(Standing),
    Removed,
    NameTaken,
}

/// An earlier run that a new one is a copy of.
enum Original {
    Ranked(i64),
    Removed,
}

impl Store {
    pub(crate) fn add(&self, run: &Run, replay: &Replay) -> Result<Added> {
        self.write(|writer| {
            let table_id = find_or_add_table(writer, run.category)?;
            let player = Player::or_name(&run.player, &run.name);
            if let Some(original) = find_original(writer, table_id, &run.likeness)? {
                return match original {
                    Original::Ranked(id) => standing(writer, id, &player).map(Added::Ranked),
                    Original::Removed => Ok(Added::Removed),
                };
            }
            if !may_use(writer, &run.name, &player)? {
                return Ok(Added::NameTaken);
            }
            let id = insert(writer, table_id, run)?;
            keep_replay(writer, id, replay)?;
            Ok(Added::Ranked(Standing { duplicate: false, ..standing(writer, id, &player)? }))
        })
    }

    /// Fills tables quickly, for a benchmark.
    pub fn add_all(&self, runs: impl IntoIterator<Item = Run>) -> Result<()> {
        self.write(|writer| {
            for run in runs {
                let table_id = find_or_add_table(writer, run.category)?;
                insert(writer, table_id, &run)?;
            }
            Ok(())
        })
    }

    pub(crate) fn may_use(&self, name: &Name, player: &Player) -> Result<bool> {
        self.read(|reader| may_use(reader, name, player))
    }
}

/// The id of the category's table under the rules in force.
fn find_or_add_table(writer: &Connection, category: Category) -> Result<i64> {
    // The update changes nothing, but it makes `RETURNING` give the id of a row that was there already.
    let sql =
        "INSERT INTO boards (day, contest, rules) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET day = day RETURNING id";
    let (day, contest) = category.key();
    let key = params![day, contest, Header::rules_in_force()];
    writer.prepare_cached(sql)?.query_row(key, |row| row.get(0))
}

fn may_use(reader: &Connection, name: &Name, player: &Player) -> Result<bool> {
    let mut other_owner = reader.prepare_cached("SELECT 1 FROM owners WHERE name_key = ? AND player != ?")?;
    Ok(!other_owner.exists([&name.key(), &player.0])?)
}

fn find_original(reader: &Connection, table_id: i64, likeness: &Likeness) -> Result<Option<Original>> {
    let mut same = reader.prepare_cached("SELECT id FROM runs WHERE board = ? AND fingerprint = ?")?;
    if let Some(id) = same.query_row(params![table_id, likeness.fingerprint], |row| row.get(0)).optional()? {
        return Ok(Some(Original::Ranked(id)));
    }
    let mut removed = reader.prepare_cached("SELECT 1 FROM removed WHERE board = ? AND fingerprint IN (?, ?)")?;
    if removed.exists(params![table_id, likeness.fingerprint, likeness.figures])? {
        return Ok(Some(Original::Removed));
    }
    let Some(id) = find_by_steps(reader, table_id, likeness)? else { return Ok(None) };
    let is_there = reader.prepare_cached("SELECT 1 FROM runs WHERE id = ?")?.exists([id])?;
    Ok(Some(if is_there { Original::Ranked(id) } else { Original::Removed }))
}

/// The id of the earliest run that has enough of these steps to be their original. That run may have been removed.
fn find_by_steps(reader: &Connection, table_id: i64, likeness: &Likeness) -> Result<Option<i64>> {
    let mut first_with = reader.prepare_cached("SELECT run FROM steps WHERE board = ? AND step = ?")?;
    let mut common_steps = BTreeMap::<i64, usize>::new();
    for &step in &likeness.steps {
        if let Some(id) = first_with.query_row([table_id, step], |row| row.get(0)).optional()? {
            *common_steps.entry(id).or_default() += 1;
        }
    }
    Ok(common_steps.into_iter().find(|&(_, count)| likeness.is_copy(count)).map(|(id, _)| id))
}

fn insert(writer: &Connection, table_id: i64, run: &Run) -> Result<i64> {
    let Run { name, score, wave, won, bot, grade, digest, likeness, .. } = run;
    let key = name.key();
    let Player(player) = Player::or_name(&run.player, name);
    // Only a player who has a secret can own a name.
    if run.player.is_some() {
        writer.prepare_cached("INSERT OR IGNORE INTO owners VALUES (?, ?)")?.execute([&key, &player])?;
    }
    let merit = grade.map_or(*score, |grade| grade.merit);
    let result = grade.map(|grade| grade.result);
    let medal = grade.and_then(|grade| grade.medal).map(|medal| medal.to_string());
    let sql = "INSERT INTO runs
        (board, name, name_key, player, score, wave, won, bot, digest, fingerprint, merit, result, medal, listed)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)";
    let values = params![
        table_id,
        name.0,
        key,
        player,
        score,
        wave,
        won,
        bot,
        digest,
        likeness.fingerprint,
        merit,
        result,
        medal
    ];
    let id = writer.prepare_cached(sql)?.insert(values)?;
    list_best(writer, table_id, &player)?;
    keep_steps(writer, id, likeness)?;
    Ok(id)
}
