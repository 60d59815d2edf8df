//! Tells a copy of a run from another run. Anyone can download a proof, change its end and send it as their own.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use doomsweep::{
    Grade, Report, Simulation, Trial,
    replay::{Replay, Unverified},
};
use sha2::{Digest, Sha256};

/// A step is one second at the standard tick rate.
const TICKS_A_STEP: u64 = 120;
/// Positions are compared to within this many units.
const GRAIN: f32 = 2.0;
/// Two people who begin by holding the same key have a step or two in common.
const LEAST_COMMON_STEPS: usize = 4;

/// What a run is recognised by.
#[derive(Clone, Default)]
pub struct Likeness {
    /// A hash of every input that can have an effect. Two runs with the same one are the same run.
    pub fingerprint: String,
    /// A hash for each second in which the hero moved or killed, of where it was before and after. Unlike the
    /// inputs themselves, the steps cannot be disguised by changes that make no difference to the run.
    pub steps: Vec<i64>,
    /// The run's final figures, which are all that a database of version 1 kept of a removed run.
    pub figures: String,
}

impl Likeness {
    /// Whether this run is a copy of an earlier one, given how many steps the two have in common.
    pub(crate) fn is_copy(&self, common_steps: usize) -> bool {
        common_steps >= LEAST_COMMON_STEPS && 2 * common_steps > self.steps.len()
    }

    /// Whether this run is a copy of the replay that comes with the trial, which everyone has.
    pub(crate) fn is_copy_of_gold(&self, trial: &'static Trial) -> bool {
        static BY_ID: Mutex<BTreeMap<&str, Likeness>> = Mutex::new(BTreeMap::new());
        let mut known = BY_ID.lock().unwrap_or_else(PoisonError::into_inner);
        let gold = known.entry(trial.id()).or_insert_with(|| {
            let remade = Replay::from_bytes(trial.gold_replay()).ok().and_then(|replay| remake(&replay).ok());
            remade.map(|remade| remade.likeness).unwrap_or_default()
        });
        let common_steps = self.steps.iter().filter(|step| gold.steps.contains(step)).count();
        self.fingerprint == gold.fingerprint || self.is_copy(common_steps)
    }
}

/// What comes of playing a proof.
pub(crate) struct Remade {
    /// The board's own replay of the run.
    pub replay: Replay,
    pub likeness: Likeness,
    pub grade: Option<Grade>,
}

/// Plays the proof, which is the costly part of taking a run.
pub(crate) fn remake(sent: &Replay) -> Result<Remade, Unverified> {
    let mut likeness = Likeness { fingerprint: fingerprint_of(sent), ..Likeness::default() };
    let mut ticks = 0;
    let mut last_sample = None;
    let mut final_grade = None;
    let replay = sent.rerecord(|game| {
        ticks += 1;
        if ticks % TICKS_A_STEP == 0 {
            let now = Sample::of(game);
            // A second in which the player did nothing says nothing of whose run it is.
            if let Some(before) = last_sample
                && before != now
            {
                likeness.steps.push(hash_step(ticks, before, now));
            }
            last_sample = Some(now);
        }
        if ticks == sent.header().ticks {
            let Report { score, kills, halo_damage_taken, grade, .. } = game.report();
            final_grade = grade;
            likeness.figures = format!("{score} {ticks} {} {halo_damage_taken}", kills.laser_marked);
        }
    })?;
    Ok(Remade { replay, likeness, grade: final_grade })
}

/// The hero at one end of a step.
#[derive(Clone, Copy, PartialEq)]
struct Sample {
    /// The position is in whole multiples of [`GRAIN`].
    position: [i32; 2],
    kills: u64,
}

impl Sample {
    fn of(game: &Simulation) -> Self {
        let kills = game.report().kills;
        let position = game.state().hero.position.map(|coordinate| (coordinate / GRAIN).round() as i32);
        Self { position, kills: kills.cannon + kills.laser_marked }
    }
}

/// The hash is cut to an `i64`, which is the widest integer that SQLite stores.
fn hash_step(ticks: u64, before: Sample, now: Sample) -> i64 {
    // Only a hero who stands still needs its kills to be told from others.
    let kills = (before.position == now.position).then_some([before.kills, now.kills]);
    let hash = Sha256::digest(serde_json::json!([ticks, before.position, now.position, kills]).to_string());
    i64::from_le_bytes(*hash.first_chunk().expect("a SHA-256 hash has 32 bytes"))
}

fn fingerprint_of(replay: &Replay) -> String {
    let mut hash = Sha256::new();
    for intent in replay.intents() {
        let aim = if intent.fire || intent.dash { intent.aim } else { [0.0; 2] };
        for part in [intent.movement, aim].as_flattened() {
            // Adding zero turns a negative zero into the usual one.
            hash.update((part + 0.0).to_le_bytes());
        }
        hash.update([intent.fire, intent.dash, intent.reverse].map(u8::from));
    }
    format!("{:x}", hash.finalize())
}
