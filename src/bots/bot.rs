//! The bots by name: how each one plays, and how quick and accurate it is.

use strum::{Display, VariantArray};

use super::{
    style::{Aim, Post, Style, Taste},
    weights::Weights,
};

/// A built-in player; see [`Bot::player`].
///
/// The bots from `Beginner` to `Forward` follow one strategy, and differ in how quick and accurate they are. Those
/// from `Orbit` to `Ring` follow cheap strategies, with the skilled player's hands and weights fitted to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// Has the expert's hands, and only dodges.
    Pacifist,
    /// The skilled player, except that it neither goes to a partner's rescue nor keeps the line.
    Loner,
}

/// All that decides what a bot does. A search makes its own.
#[derive(Clone, Copy)]
pub(crate) struct Mind {
    /// Whose hands it has.
    pub hands: Bot,
    pub style: Style,
    pub weights: Weights,
}

/// The human limits of a bot. `docs/balance.md` gives the published figures that they follow.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub reaction_seconds: f64,
    pub aim_error_degrees: f32,
    /// How many ways the bot can walk.
    pub directions: u32,
    /// The least time for which the bot keeps to one direction.
    pub hold_seconds: f64,
    /// A press lands up to this long after it is decided on.
    pub lateness_seconds: f64,
    pub lapses_a_minute: f64,
    /// The fraction of the time in which the bot has forgotten that it can dash.
    pub dash_forgotten: f64,
}

impl Bot {
    /// The bots that follow a cheap strategy, which a good wave does not reward.
    pub(crate) const CHEAP: [Self; 8] =
        [Self::Idle, Self::Orbit, Self::Camp, Self::Tail, Self::Spray, Self::Nearest, Self::Ring, Self::Pacifist];

    pub(crate) fn mind(self) -> Mind {
        Mind { hands: self, style: self.style(), weights: Weights::built_in(&self.weights_table()) }
    }

    /// The name of its table in `weights.toml`.
    pub(crate) fn weights_table(self) -> String {
        let is_cheap = matches!(self, Self::Orbit | Self::Camp | Self::Tail | Self::Spray | Self::Nearest | Self::Ring);
        if is_cheap { self.to_string() } else { "player".into() }
    }

    fn style(self) -> Style {
        let intended = Style::INTENDED;
        let cheap = |post, aim| Style { post, aim, ..intended };
        match self {
            Self::Beginner => Style { post: Post::Wary, taste: Taste::Nearest, ..intended },
            Self::Novice => Style { taste: Taste::Nearest, ..intended },
            Self::Skilled | Self::Expert | Self::Perfect => intended,
            Self::Forward => Style { reverses: false, ..intended },
            Self::Loner => Style { cooperates: false, ..intended },
            Self::Orbit => cheap(Post::WithBeam { depth: 0.05, degrees: 180.0 }, Aim::Nearest),
            Self::Camp => cheap(Post::Still { depth: 1.0 }, Aim::Nearest),
            Self::Tail => cheap(Post::Tailing, Aim::Careful),
            Self::Spray => cheap(Post::Nowhere, Aim::Spinning),
            Self::Nearest => cheap(Post::Nowhere, Aim::Nearest),
            Self::Ring => cheap(Post::Ring, Aim::Behind),
            // The idle bot never looks, so its style makes no difference.
            Self::Idle | Self::Pacifist => {
                Style { reverses: false, taste: Taste::Nothing, ..cheap(Post::Wary, Aim::Never) }
            }
        }
    }

    pub(super) fn skill(self) -> Skill {
        let skilled = Skill {
            reaction_seconds: 0.25,
            aim_error_degrees: 5.0,
            directions: 8,
            hold_seconds: 0.2,
            lateness_seconds: 0.08,
            lapses_a_minute: 3.0,
            dash_forgotten: 0.0,
        };
        match self {
            Self::Beginner => Skill {
                reaction_seconds: 0.45,
                aim_error_degrees: 16.0,
                hold_seconds: 0.35,
                lateness_seconds: 0.16,
                lapses_a_minute: 10.0,
                dash_forgotten: 0.6,
                ..skilled
            },
            Self::Novice => Skill {
                reaction_seconds: 0.35,
                aim_error_degrees: 10.0,
                hold_seconds: 0.25,
                lateness_seconds: 0.12,
                lapses_a_minute: 6.0,
                ..skilled
            },
            Self::Expert | Self::Pacifist => Skill {
                reaction_seconds: 0.2,
                aim_error_degrees: 2.0,
                hold_seconds: 0.17,
                lateness_seconds: 0.05,
                lapses_a_minute: 1.0,
                ..skilled
            },
            Self::Perfect => Skill {
                reaction_seconds: 0.15,
                aim_error_degrees: 2.0,
                directions: 16,
                hold_seconds: 0.0,
                lateness_seconds: 0.0,
                lapses_a_minute: 0.0,
                ..skilled
            },
            _ => skilled,
        }
    }
}

/// How often a bot looks and decides.
pub(super) const GLANCE_SECONDS: f32 = 0.05;
