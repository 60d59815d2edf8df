//! Adding a verified run, unless it is a copy of one or its name is someone else's.

use std::collections::BTreeMap;

use doomsweep::replay::{Header, Replay};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{
    database::Store,
    replays::{keep_replay, keep_steps},
    tables::{Board, Standing, list_best, standing},
};
use crate::{likeness::Likeness, name::Name, player::Player};

/// A run that has been verified.
#[derive(Clone)]
pub struct Run {
    pub board: Board,
    pub name: Name,
    /// `None` if it came with no secret.
    pub player: Option<Player>,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub bot: bool,
    pub digest: String,
    pub likeness: Likeness,
}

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
            let (board, player) = (board_id(writer, run.board)?, Player::or_name(&run.player, &run.name));
            match find_original(writer, board, &run.likeness)? {
                Some(Original::Ranked(id)) => return standing(writer, id, &player).map(Added::Ranked),
                Some(Original::Removed) => return Ok(Added::Removed),
                None if !may_use(writer, &run.name, &player)? => return Ok(Added::NameTaken),
                None => {}
            }
            let id = insert(writer, board, run)?;
            keep_replay(writer, id, replay)?;
            Ok(Added::Ranked(Standing { duplicate: false, ..standing(writer, id, &player)? }))
        })
    }

    /// Fills a board quickly, for a benchmark.
    pub fn add_all(&self, runs: impl IntoIterator<Item = Run>) -> Result<()> {
        self.write(|writer| {
            runs.into_iter().try_for_each(|run| insert(writer, board_id(writer, run.board)?, &run).map(drop))
        })
    }

    pub(crate) fn may_use(&self, name: &Name, player: &Player) -> Result<bool> {
        self.read(|reader| may_use(reader, name, player))
    }
}

fn board_id(writer: &Connection, board: Board) -> Result<i64> {
    let sql =
        "INSERT INTO boards (day, difficulty, rules) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET day = day RETURNING id";
    let key = params![board.day.seed(), board.difficulty.to_string(), Header::rules_in_force()];
    writer.prepare_cached(sql)?.query_row(key, |row| row.get(0))
}

fn may_use(reader: &Connection, name: &Name, player: &Player) -> Result<bool> {
    let mut other_owner = reader.prepare_cached("SELECT 1 FROM owners WHERE name_key = ? AND player != ?")?;
    Ok(!other_owner.exists([&name.key(), &player.0])?)
}

fn find_original(reader: &Connection, board: i64, likeness: &Likeness) -> Result<Option<Original>> {
    let mut same = reader.prepare_cached("SELECT id FROM runs WHERE board = ? AND fingerprint = ?")?;
    if let Some(id) = same.query_row(params![board, likeness.fingerprint], |row| row.get(0)).optional()? {
        return Ok(Some(Original::Ranked(id)));
    }
    let mut removed = reader.prepare_cached("SELECT 1 FROM removed WHERE board = ? AND fingerprint IN (?, ?)")?;
    if removed.exists(params![board, likeness.fingerprint, likeness.figures])? {
        return Ok(Some(Original::Removed));
    }

    let mut first_with = reader.prepare_cached("SELECT run FROM steps WHERE board = ? AND step = ?")?;
    let mut shared_steps = BTreeMap::<i64, usize>::new();
    for &step in &likeness.steps {
        if let Some(id) = first_with.query_row([board, step], |row| row.get(0)).optional()? {
            *shared_steps.entry(id).or_default() += 1;
        }
    }
    let Some((id, _)) = shared_steps.into_iter().find(|&(_, count)| likeness.is_copy(count)) else { return Ok(None) };
    let is_there = reader.prepare_cached("SELECT 1 FROM runs WHERE id = ?")?.exists([id])?;
    Ok(Some(if is_there { Original::Ranked(id) } else { Original::Removed }))
}

fn insert(writer: &Connection, board: i64, run: &Run) -> Result<i64> {
    let Run { name, score, wave, won, bot, digest, likeness, .. } = run;
    let (key, Player(player)) = (name.key(), Player::or_name(&run.player, name));
    if run.player.is_some() {
        writer.prepare_cached("INSERT OR IGNORE INTO owners VALUES (?, ?)")?.execute([&key, &player])?;
    }
    let sql = "INSERT INTO runs (board, name, name_key, player, score, wave, won, bot, digest, fingerprint, listed)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)";
    let values = params![board, name.0, key, player, score, wave, won, bot, digest, likeness.fingerprint];
    let id = writer.prepare_cached(sql)?.insert(values)?;
    list_best(writer, board, &player)?;
    keep_steps(writer, id, likeness)?;
    Ok(id)
}
