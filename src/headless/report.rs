//! The figures of a run, as `sim` prints them.

use bevy::prelude::World;
use serde::{Serialize, Serializer};

use crate::{
    Death, Kills, Outcome,
    rules::{digest::digest, run::Run, score::Score, tally::Tally, waves::Waves},
};

/// How a run has gone. It serialises to what `doomsweep sim --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// `None` while the run goes on, which serialises as `timeout`.
    #[serde(serialize_with = "serialize_outcome")]
    pub outcome: Option<Outcome>,
    /// Game time.
    pub seconds: f64,
    /// Steps of the rules.
    pub ticks: u64,
    /// Points.
    pub score: u64,
    /// The wave reached, from 1.
    pub wave: u32,
    /// Dead robots.
    pub kills: Kills,
    /// Shield that the hero has lost to halos.
    pub halo_damage_taken: f64,
    /// The hero's, in order.
    pub deaths: Vec<Death>,
    /// A hash of the state. The same version, config, setup and intents give the same one.
    pub digest: String,
}

impl Report {
    pub(crate) fn of(world: &World) -> Self {
        let (run, tally) = (world.resource::<Run>(), world.resource::<Tally>());
        Self {
            outcome: run.outcome,
            // A sum of tick lengths carries rounding dust.
            seconds: (run.seconds * 1e6).round() / 1e6,
            ticks: run.ticks,
            score: world.resource::<Score>().points,
            wave: world.resource::<Waves>().number,
            kills: tally.kills,
            halo_damage_taken: tally.halo_damage_taken,
            deaths: tally.deaths.clone(),
            digest: digest(world),
        }
    }
}

pub(crate) fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "timeout",
    }
}

fn serialize_outcome<S: Serializer>(outcome: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(outcome_name(*outcome))
}
