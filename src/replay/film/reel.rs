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
    /// The columns are: place, upgrade*, x, y.
    pub offers: Track<4>,
    /// The columns are: upgrade*, level.
    pub upgrades: Track<2>,
    /// Those since the frame before: tick, kind*, and what `cues.rs` says.
    pub cues: Track<10>,
    /// Format 2 added this. The columns are: a seat after the first, its full shield.
    pub shields: Track<2>,
    /// Format 2 added this. The columns are: id, seconds of overtime, the vent's state or -1, its heat or its time left.
    pub pressure: Track<4>,
    /// Format 2 added this and all that follow. The columns are: id, the wave's place in the campaign or -1, phases,
    /// progress to the goal, two bosses or -1, the pattern's seconds.
    pub design: Track<7>,
    /// The columns are: an arm's place in the pattern, its lit, dark and delay seconds, width.
    pub pulses: Track<5>,
    /// The columns are: a beam's place, what is added to its kill radius. A plain beam has no row.
    pub wide_beams: Track<2>,
    /// The same for the warnings.
    pub wide_warnings: Track<2>,
    /// The columns are: the serial of a robot or an arrival, its radius. One of its kind's usual size has no row.
    pub sizes: Track<2>,
    /// The columns are: place, kind, both ends, radius, exit x, exit y, scale, speed, strength, wear, maker, stage, its time.
    pub fixtures: Track<16>,
    /// The columns are: kind, health, stance, seconds.
    pub bosses: Track<4>,
    /// The columns are: place, age, warning seconds, seconds, and the shape as `deck.rs` says.
    pub attacks: Track<11>,
    /// The columns are: seat, ship, presence, a beacon's time left, its whole time, its rescue. A solo run has no row.
    pub seats: Track<6>,
    /// The columns are: id, the Overseer's seat, rounds, is a break, time left, budget, cooldown, the next pack's kind and count.
    pub console: Track<9>,
    /// The columns are: a played round's place, its Overseer's seat, whether that won, seconds, falls.
    pub rounds: Track<5>,
    /// The columns are: id, factor, warning, time left.
    pub shift: Track<4>,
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
            design: Track::read_if_there(fields)?,
            pulses: Track::read_if_there(fields)?,
            wide_beams: Track::read_if_there(fields)?,
            wide_warnings: Track::read_if_there(fields)?,
            sizes: Track::read_if_there(fields)?,
            fixtures: Track::read_if_there(fields)?,
            bosses: Track::read_if_there(fields)?,
            attacks: Track::read_if_there(fields)?,
            seats: Track::read_if_there(fields)?,
            console: Track::read_if_there(fields)?,
            rounds: Track::read_if_there(fields)?,
            shift: Track::read_if_there(fields)?,
        })
    }
}
