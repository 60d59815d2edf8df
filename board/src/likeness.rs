//! Tells a copy of a run from another run. Anyone can download a proof, change its end and send it as their own.

use doomsweep::{
    Report, Simulation,
    replay::{Replay, Unverified},
};
use sha2::{Digest, Sha256};

/// This is a second of the standard rush.
const TICKS_A_STEP: u64 = 120;
/// Places are compared to within this many units.
const GRAIN: f32 = 2.0;
/// Two people who begin by holding the same key share a step or two.
const LEAST_SHARED_STEPS: usize = 4;

#[derive(Clone, Default)]
pub struct Likeness {
    /// A hash of every input that can have an effect. Two runs with the same one are the same run.
    pub fingerprint: String,
    /// A hash for each second in which the hero moved or killed, of where it was before and after. Unlike the
    /// inputs themselves, these cannot be disguised by changes that make no difference to the run.
    pub steps: Vec<i64>,
    /// A database of version 1 knows the runs that were removed from it by this.
    pub figures: String,
}

impl Likeness {
    /// Whether a run that shares this many steps with an earlier one is that run.
    pub(crate) fn is_copy(&self, shared_steps: usize) -> bool {
        shared_steps >= LEAST_SHARED_STEPS && 2 * shared_steps > self.steps.len()
    }
}

/// Plays the proof, which is the costly part. It gives the replay that the board has made from it.
pub(crate) fn remake(sent: &Replay) -> Result<(Replay, Likeness), Unverified> {
    let mut likeness = Likeness { fingerprint: fingerprint_of(sent), ..Likeness::default() };
    let (mut ticks, mut before) = (0, None);
    let replay = sent.rerecord(|game| {
        ticks += 1;
        if ticks % TICKS_A_STEP == 0 {
            let now = Moment::of(game);
            likeness.steps.extend(before.and_then(|before| step(ticks, before, now)));
            before = Some(now);
        }
        if ticks == sent.header().ticks {
            let Report { score, kills, halo_damage_taken, .. } = game.report();
            likeness.figures = format!("{score} {ticks} {} {halo_damage_taken}", kills.laser_marked);
        }
    })?;
    Ok((replay, likeness))
}

#[derive(Clone, Copy, PartialEq)]
struct Moment {
    place: [i32; 2],
    kills: u64,
}

impl Moment {
    fn of(game: &Simulation) -> Self {
        let kills = game.report().kills;
        let place = game.state().hero.position.map(|part| (part / GRAIN).round() as i32);
        Self { place, kills: kills.cannon + kills.laser_marked }
    }
}

/// A second in which the player did nothing says nothing of whose run it is.
fn step(ticks: u64, before: Moment, now: Moment) -> Option<i64> {
    // Only a hero who stands still needs its kills to be told from others.
    let kills = (before.place == now.place).then_some([before.kills, now.kills]);
    let hash = Sha256::digest(serde_json::json!([ticks, before.place, now.place, kills]).to_string());
    hash.first_chunk().filter(|_| before != now).map(|&start| i64::from_le_bytes(start))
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
