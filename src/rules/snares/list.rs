//! The snares that there are, and when each is due to mark.

use crate::{model::Gear, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Snares>().track_resource::<Snares>();
}

/// Every hero's snares. Any rule may lay one.
///
/// Measuring every robot against every snare would be most of a tick's work. So a snare marks as it is laid, and
/// after that only on a pulse, between two of which no robot walks as far as its own width.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Snares {
    /// The oldest comes first.
    laid: Vec<Laid>,
    /// Those that move with a hero or with the laser, and are made afresh in each tick.
    carried: Vec<Snare>,
    until_pulse: Countdown,
}

#[derive(Clone, Serialize)]
struct Laid {
    snare: Snare,
    is_new: bool,
}

impl Snares {
    /// The limit is for each hero, so that one cannot crowd out another's snares. The oldest of the same gear makes
    /// room if there is one, so that a flurry of flashes does not take away a sentry.
    pub fn lay(&mut self, snare: Snare, tuning: &Tuning) {
        let is_own = |other: &Laid| other.snare.seat == snare.seat;
        if self.laid.iter().filter(|other| is_own(other)).count() >= tuning.upgrades.max_snares as usize {
            let same_gear = self.laid.iter().position(|other| is_own(other) && other.snare.is(snare.gear));
            if let Some(oldest) = same_gear.or_else(|| self.laid.iter().position(is_own)) {
                self.laid.remove(oldest);
            }
        }
        self.laid.push(Laid { snare, is_new: true });
    }

    /// Adds a snare for this tick and the next.
    pub fn carry(&mut self, snare: Snare) {
        self.carried.push(snare);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Snare> {
        self.laid.iter().map(|laid| &laid.snare).chain(&self.carried)
    }

    /// The latest snare that this seat has laid with this gear.
    pub fn latest(&self, seat: Seat, gear: impl Into<Gear>) -> Option<&Snare> {
        let gear = gear.into();
        self.laid.iter().rev().map(|laid| &laid.snare).find(|snare| snare.seat == seat && snare.is(gear))
    }

    /// Every hero's snares of this gear, to be changed or ended.
    pub fn of_gear_mut(&mut self, gear: impl Into<Gear>) -> impl Iterator<Item = &mut Snare> {
        let gear = gear.into();
        self.laid.iter_mut().map(|laid| &mut laid.snare).filter(move |snare| snare.is(gear))
    }

    pub fn is_empty(&self) -> bool {
        self.laid.is_empty() && self.carried.is_empty()
    }

    /// Moves on by a tick, and adds to `due` each snare that marks in it, with whether it has just been laid. One whose
    /// time is up stays until the next tick, so that other rules can see it end.
    pub(super) fn advance(&mut self, tuning: &Tuning, due: &mut Vec<(Snare, bool)>) {
        self.until_pulse.tick(tuning);
        let is_pulse = self.until_pulse.restart_if_over(tuning.upgrades.pulse_seconds);
        self.laid.retain(|laid| laid.snare.life.is_running());
        for laid in &mut self.laid {
            if is_pulse || laid.is_new {
                due.push((laid.snare, laid.is_new));
            }
            laid.is_new = false;
            laid.snare.life.tick(tuning);
        }
        if is_pulse {
            due.extend(self.carried.iter().map(|&snare| (snare, false)));
        }
        self.carried.clear();
    }
}
