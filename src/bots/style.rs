//! A way of playing: where to stay, where to shoot, which verbs to use and which upgrades to take.

use std::fmt;

use crate::model::Family;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub post: Post,
    pub aim: Aim,
    pub dashes: bool,
    pub reverses: bool,
    /// Whether it rescues its partners and keeps the line to them taut.
    pub cooperates: bool,
    pub taste: Taste,
}

/// Where a bot wants to be. Whatever its post, it leaves it to dodge. A depth is 0 at the hub and 1 at the wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Post {
    /// Ahead of the beam, in its glow while there is shield to spare, and going after scrap and stragglers.
    Grazing,
    /// The same, but clear of the glow.
    Wary,
    Nowhere,
    /// Just behind the first arm, on the widest circle on which it can keep up.
    Tailing,
    /// In the nearest pillar's shadow, and as `Tailing` where there is none.
    Sheltering,
    /// Running round that circle, wherever the arm is.
    Ring,
    /// Turning with the first arm, this many degrees ahead of it.
    WithBeam {
        depth: f32,
        degrees: f32,
    },
    Still {
        depth: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub(crate) enum Aim {
    /// The shot that leaves the most robots marked when the beam gets to them.
    Careful,
    Nearest,
    Spinning,
    /// The way that the laser turns.
    Ahead,
    Behind,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Taste {
    /// A fusion, or a step towards one, or else more of what is held.
    Building,
    Nearest,
    /// This family where it is on offer, and otherwise as `Building`.
    Favouring(Family),
    Nothing,
}

impl Style {
    /// The play that the game is designed to reward.
    pub const INTENDED: Self = Self {
        post: Post::Grazing,
        aim: Aim::Careful,
        dashes: true,
        reverses: true,
        cooperates: true,
        taste: Taste::Building,
    };
}

/// A sentence for a designer.
impl fmt::Display for Style {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let way_out = |depth: f32| format!("{:.0}% of the way from the hub to the wall", 100.0 * depth);
        let post = match self.post {
            Post::Grazing => "grazes".into(),
            Post::Wary => "keeps ahead of the glow".into(),
            Post::Nowhere => "moves only to dodge".into(),
            Post::Tailing => "tails the beam".into(),
            Post::Sheltering => "hides in shadows".into(),
            Post::Ring => "runs in a ring".into(),
            Post::WithBeam { depth, degrees } if degrees > 180.0 => {
                format!("keeps {:.0}° behind the beam, {}", 360.0 - degrees, way_out(depth))
            }
            Post::WithBeam { depth, degrees } => format!("keeps {degrees:.0}° ahead of the beam, {}", way_out(depth)),
            Post::Still { depth } => format!("stands {}", way_out(depth)),
        };
        let aim = match self.aim {
            Aim::Careful => "aims to mark most",
            Aim::Nearest => "shoots the nearest robot",
            Aim::Spinning => "spins as it fires",
            Aim::Ahead => "fires blindly ahead",
            Aim::Behind => "fires blindly behind",
            Aim::Never => "never fires",
        };
        write!(out, "{post}; {aim}")?;
        if !self.dashes {
            write!(out, "; never dashes")?;
        }
        if !self.reverses {
            write!(out, "; never reverses")?;
        }
        match self.taste {
            Taste::Building => write!(out, "; builds on its upgrades"),
            Taste::Nearest => write!(out, "; takes the nearest upgrade"),
            Taste::Favouring(family) => write!(out, "; favours {family} upgrades"),
            Taste::Nothing => write!(out, "; takes no upgrade"),
        }
    }
}
