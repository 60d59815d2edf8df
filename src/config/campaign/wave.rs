//! One wave of a campaign, as its file describes it. `docs/waves.md` explains each key.

use std::collections::BTreeMap;

use bevy_math::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    goal::{Goal, GoalKeys},
    medals::Medals,
};
use crate::model::{FixtureDesign, RobotKind, Sector, Ship, Tuning, Upgrade, Variant, formation};

pub(crate) const MOST_WAVES: usize = 1000;
pub(crate) const MOST_NAME_LETTERS: usize = 40;
pub(crate) const MOST_SAY_LETTERS: usize = 60;
pub(crate) const MOST_LATER_PHASES: usize = 8;
pub(crate) const MOST_BOSSES: usize = 2;
pub(crate) const MOST_BUILD: usize = 10;
/// The deck has room for a few more, which the mason builds.
pub(crate) const MOST_WAVE_FIXTURES: usize = 48;

/// A wave is serialised only for the digest, which leaves out what no rule reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Wave {
    #[serde(skip_serializing)]
    #[schemars(length(max = MOST_NAME_LETTERS))]
    pub name: String,
    #[serde(default, skip_serializing)]
    #[schemars(with = "Sector")]
    pub sector: Option<Sector>,
    #[schemars(length(max = MOST_NAME_LETTERS))]
    pub pattern: String,
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 4))]
    pub laser_speed: f32,
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 4))]
    pub robot_speed: f32,
    #[serde(default = "one")]
    #[schemars(range(min = 0.001, max = 100))]
    pub robots_per_second: f32,
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub packs: Vec<Pack>,
    #[serde(default, skip_serializing)]
    #[schemars(length(max = 6))]
    pub lessons: Vec<Lesson>,
    #[serde(default, rename = "boss")]
    #[schemars(length(max = MOST_BOSSES), extend("x-bare-item" = true))]
    pub bosses: Vec<RobotKind>,
    /// The pattern of each of the boss's phases after the first.
    #[serde(default)]
    #[schemars(length(max = MOST_LATER_PHASES), inner(length(max = MOST_NAME_LETTERS)))]
    pub later_phases: Vec<String>,
    /// Waves of one slot are alternatives. It is 0 only until the campaign has numbered the waves that name none.
    #[serde(default, skip_serializing)]
    #[schemars(range(min = 1, max = MOST_WAVES))]
    pub slot: u32,
    #[serde(default, skip_serializing)]
    #[schemars(length(max = MOST_SAY_LETTERS))]
    pub say: String,
    #[serde(default)]
    #[schemars(with = "GoalKeys")]
    pub goal: Option<Goal>,
    #[serde(default)]
    #[schemars(length(max = 3), extend("x-bare-item" = true))]
    pub forbid: Vec<Verb>,
    #[serde(default, skip_serializing)]
    #[schemars(with = "Medals")]
    pub medals: Option<Medals>,
    /// A factor for each of some config keys.
    #[serde(default)]
    #[schemars(extend("x-dotted-keys" = true, "additionalProperties" = { "type": "number", "minimum": 0, "maximum": 1000 }))]
    pub scale: BTreeMap<String, f32>,
    #[serde(default)]
    #[schemars(length(max = MOST_WAVE_FIXTURES))]
    pub fixtures: Vec<FixtureDesign>,
    /// The seed, the ship and the build count only when the wave is played as a trial.
    #[serde(default, skip_serializing)]
    #[schemars(with = "u32", range(min = 0, max = 1_000_000_000))]
    pub seed: Option<u32>,
    #[serde(default, skip_serializing)]
    pub ship: Ship,
    /// Each upgrade is here once for each of its levels.
    #[serde(default, skip_serializing)]
    #[schemars(length(max = MOST_BUILD), extend("x-bare-item" = true))]
    pub build: Vec<Upgrade>,
}

impl Wave {
    /// A wave in which nothing comes.
    pub fn empty(pattern: String) -> Self {
        Self {
            name: String::new(),
            sector: None,
            pattern,
            laser_speed: 1.0,
            robot_speed: 1.0,
            robots_per_second: 1.0,
            packs: Vec::new(),
            lessons: Vec::new(),
            bosses: Vec::new(),
            later_phases: Vec::new(),
            slot: 0,
            say: String::new(),
            goal: None,
            forbid: Vec::new(),
            medals: None,
            scale: BTreeMap::new(),
            fixtures: Vec::new(),
            seed: None,
            ship: Ship::default(),
            build: Vec::new(),
        }
    }

    pub fn has_boss(&self) -> bool {
        !self.bosses.is_empty()
    }

    pub fn allows(&self, verb: Verb) -> bool {
        !self.forbid.contains(&verb)
    }

    pub fn phases(&self) -> usize {
        self.later_phases.len() + 1
    }

    /// Whether it has any key that only a trial heeds.
    pub fn is_meant_as_trial(&self) -> bool {
        self.medals.is_some() || self.seed.is_some() || self.ship != Ship::default() || !self.build.is_empty()
    }

    /// The name of the pattern of a phase, which counts from 0.
    pub fn pattern_in(&self, phase: usize) -> &str {
        if phase == 0 { &self.pattern } else { &self.later_phases[phase - 1] }
    }

    /// The same wave with its packs in the order in which they are sent. One that has no time of its own follows the
    /// pack that is written before it.
    pub fn in_sending_order(mut self) -> Self {
        let mut groups: Vec<_> = self.packs.chunk_by(|_, next| next.after_seconds.is_none()).collect();
        let start = |group: &[Pack]| group[0].after_seconds.unwrap_or(0.0);
        groups.sort_by(|a, b| start(a).total_cmp(&start(b)));
        self.packs = groups.concat();
        self
    }

    /// The same wave with every pack `growth` times as large. The packs keep their times.
    pub fn grown(mut self, growth: f32) -> Self {
        for pack in &mut self.packs {
            pack.count = (pack.count as f32 * growth).round() as u32;
        }
        self.robots_per_second *= growth;
        self
    }
}

/// Something that a hero does, and that a wave may forbid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verb {
    Dash,
    Fire,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Pack {
    /// The file may name a variant here, which is read as its kind and its `variant`.
    #[schemars(with = "String", length(max = MOST_NAME_LETTERS))]
    pub robot: RobotKind,
    #[serde(default)]
    #[schemars(skip)]
    pub variant: Variant,
    #[schemars(range(min = 1, max = Pack::MOST_ROBOTS))]
    pub count: u32,
    #[serde(default)]
    pub from: Side,
    #[serde(default)]
    pub formation: Formation,
    /// In arena radii from the centre.
    #[serde(default)]
    #[schemars(with = "[f32; 2]", inner(range(min = -1, max = 1)))]
    pub at: Option<[f32; 2]>,
    /// From the start of the wave, or of the boss's phase.
    #[serde(default)]
    #[schemars(with = "f32", range(min = 0, max = 3600))]
    pub after_seconds: Option<f32>,
}

impl Pack {
    pub const MOST_ROBOTS: u32 = 200;

    /// A pack that lands in one heap, on any side.
    pub fn new(robot: RobotKind, count: u32) -> Self {
        Self {
            robot,
            variant: Variant::default(),
            count,
            from: Side::default(),
            formation: Formation::default(),
            at: None,
            after_seconds: None,
        }
    }

    /// What its formation is laid out from, if the file says: a point of the arena, or for a wall a direction.
    pub fn place(&self, tuning: &Tuning) -> Option<Vec2> {
        let at = Vec2::from(self.at?) * tuning.arena.radius;
        if self.formation == Formation::Wall { at.try_normalize() } else { Some(at) }
    }

    /// Where each of its robots lands, given its [place](Self::place).
    pub fn spots(&self, place: Vec2, tuning: &Tuning) -> Vec<Vec2> {
        match self.formation {
            Formation::Blob => formation::blob(place, self.count, tuning),
            Formation::Line => formation::line(place, self.count, tuning),
            Formation::Wall => formation::wall(place, self.count, tuning),
            Formation::Ring => formation::ring(place, self.count, tuning),
            Formation::Pincer => formation::pincer(place, self.count, tuning),
        }
    }
}

/// The shape in which a pack lands.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Formation {
    // One heap near the wall.
    #[default]
    Blob,
    // A circle round a hero.
    Ring,
    // Ranks from the vent to the wall.
    Wall,
    // Two heaps, one on each side of a hero.
    Pincer,
    // One rank that faces the hub.
    Line,
}

/// Where a pack arrives, relative to the first arm.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Side {
    #[default]
    Anywhere,
    Ahead,
    Behind,
}

// The training gives them all, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lesson {
    Move,
    Cannon,
    Mark,
    Dash,
    Graze,
    Reverse,
}

fn one() -> f32 {
    1.0
}
