//! One chunk's film. This layout is frozen: a new format may only add tracks at its end.
//!
//! A column that is marked with a star also holds a seat; see `cells::with_seat`.

use serde::Serialize;

use super::track::Track;
use crate::replay::{
    container::{Fields, unpack},
    error::ReplayError,
};

/// Each track has the same frames. The first is the chunk's start, and the last is its end.
#[derive(Clone, Default, Serialize)]
pub(super) struct Reel {
    /// The columns are: id, ticks, seconds, fought seconds, outcome, lesson, kill radius, the first hero's full shield.
    pub run: Track<8>,
    /// The columns are: id, points, multiplier, chain, bonus, chain clock, deaths.
    pub score: Track<7>,
    /// The columns are: id, number, phase, seconds, robots in all, robots unsent, overtime, and the choice's arming and time limit.
    pub wave: Track<9>,
    /// The columns are: id, power, wait to relight, fed, boost, reversing, anchor phase, anchor angle, phase, rate.
    pub laser: Track<10>,
    /// The columns are: place in the pattern, then each key of an arm as `docs/waves.md` lists them.
    pub arms: Track<12>,
    /// The columns are: carrier, x, y, inner, outer, speed, slots, lit.
    pub carried: Track<8>,
    /// The columns are: place, then both ends.
    pub beams: Track<5>,
    /// The columns are: place, both ends, seconds.
    pub warnings: Track<6>,
    /// The columns are: seat, x, y, aim x, aim y, lives, shield, burn, charge, grazing, dashing, protection, dash cooldown, reload.
    pub heroes: Track<14>,
    /// The columns are: serial, kind* (whose mark it has), x, y, health, can be hurt, burn, mark, and one that is no longer used.
    pub robots: Track<9>,
    /// The columns are: holder, surface, length, offset, tilt, struck.
    pub plates: Track<6>,
    /// The columns are: serial, kind, x, y, warning.
    pub arrivals: Track<5>,
    /// The columns are: serial, x, y, age.
    pub scrap: Track<4>,
    /// The columns are: place, gear*, both ends, radius, life.
    pub snares: Track<8>,
    /// The columns are: place, upgrade, x, y.
    pub offers: Track<4>,
    /// The columns are: upgrade*, level.
    pub upgrades: Track<2>,
    /// Those since the frame before: tick, kind*, and what `cues.rs` says.
    pub cues: Track<10>,
    /// Format 2 added this. The columns are: a seat after the first, its full shield.
    pub shields: Track<2>,
    /// Format 2 added this. The columns are: id, seconds of overtime, the vent's state or -1, its heat or its time left.
    pub pressure: Track<4>,
}

impl Reel {
    pub fn read(packed: &[u8]) -> Result<Self, ReplayError> {
        let bytes = unpack(packed)?;
        let fields = &mut Fields(&bytes);
        Ok(Self {
            run: Track::read(fields)?,
            score: Track::read(fields)?,
            wave: Track::read(fields)?,
            laser: Track::read(fields)?,
            arms: Track::read(fields)?,
            carried: Track::read(fields)?,
            beams: Track::read(fields)?,
            warnings: Track::read(fields)?,
            heroes: Track::read(fields)?,
            robots: Track::read(fields)?,
            plates: Track::read(fields)?,
            arrivals: Track::read(fields)?,
            scrap: Track::read(fields)?,
            snares: Track::read(fields)?,
            offers: Track::read(fields)?,
            upgrades: Track::read(fields)?,
            cues: Track::read(fields)?,
            shields: Track::read_if_there(fields)?,
            pressure: Track::read_if_there(fields)?,
        })
    }
}
