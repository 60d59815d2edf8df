//! The bots by name, and how quick and true each one is.

use strum::{Display, VariantArray};

/// A built-in player; see [`Bot::player`].
///
/// Those up to `Forward` share one mind, and differ in how quick and true they are. The rest are cheap
/// strategies, with the skilled player's hands and dodging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// Does nothing.
    Idle,
    /// Is slow, does not graze, and often forgets that it can dash.
    Beginner,
    /// Knows every move, and is late with them.
    Novice,
    /// The player for whom the defaults are tuned.
    Skilled,
    /// Is as quick as people get.
    Expert,
    /// Is quicker than that, and never lapses.
    Perfect,
    /// The skilled player, except that it never reverses.
    Forward,
    /// Circles close to the hub, opposite the beam.
    Orbit,
    /// Stays by the wall.
    Camp,
    /// Follows the beam.
    Tail,
    /// Fires in a circle without aiming.
    Spray,
    /// Shoots the nearest robot.
    Nearest,
    /// Runs in a ring, and fires behind it.
    Ring,
}

/// `docs/balance.md` gives the published figures that these follow.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub reaction_seconds: f64,
    pub aim_error_degrees: f32,
    /// How many ways it can walk.
    pub directions: u32,
    /// The least time for which it keeps to one of them.
    pub hold_seconds: f64,
    /// A press lands up to this long after it is decided on.
    pub lateness_seconds: f64,
    pub lapses_a_minute: f64,
    /// The share of the time in which it has forgotten that it can dash.
    pub dash_forgotten: f64,
}

impl Bot {
    pub(super) fn skill(self) -> Skill {
        let on_keys = |reaction_seconds, aim_error_degrees, hold_seconds, lateness_seconds, lapses_a_minute| Skill {
            reaction_seconds,
            aim_error_degrees,
            directions: 8,
            hold_seconds,
            lateness_seconds,
            lapses_a_minute,
            dash_forgotten: 0.0,
        };
        match self {
            Self::Beginner => Skill { dash_forgotten: 0.6, ..on_keys(0.45, 16.0, 0.35, 0.16, 10.0) },
            Self::Novice => on_keys(0.35, 10.0, 0.25, 0.12, 6.0),
            Self::Expert => on_keys(0.2, 2.0, 0.17, 0.05, 1.0),
            Self::Perfect => Skill { directions: 16, ..on_keys(0.15, 2.0, 0.0, 0.0, 0.0) },
            _ => on_keys(0.25, 5.0, 0.2, 0.08, 3.0),
        }
    }
}

/// How often a bot looks and decides.
pub(super) const GLANCE_SECONDS: f32 = 0.05;
