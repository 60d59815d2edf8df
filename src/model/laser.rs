//! The doom laser between two ticks, with all that it takes to forecast it.

use std::f64::consts::TAU;

use bevy_math::Vec2;
use serde::Serialize;

use super::{
    arms::{Anchor, Arm, poses},
    body::{Position, Serial},
    countdown::Countdown,
    pattern::Pattern,
    shift::Shift,
    tuning::Tuning,
};

#[derive(Clone, Serialize)]
pub(crate) struct LaserState {
    /// Every arm at the end of the latest tick: the pattern's, then any that are carried.
    pub arms: Vec<Arm>,
    pub power: Power,
    /// Speed added by meals, as a fraction of the base speed.
    pub fed: f32,
    /// Speed added by winders and by overtime, as a fraction of the base speed.
    pub boost: f32,
    /// The time from the call for a reverse until the turn.
    pub reversing: Countdown,
    /// The Overseer's surge or brake, which `rate` leaves out.
    pub shift: Option<Shift>,
    pub carried: Option<Carried>,
    pub pattern: Pattern,
    pub anchor: Anchor,
    /// The angle through which a steady arm would have turned.
    pub phase: f64,
    /// The phase's change in a second.
    pub rate: f64,
    /// For how long the pattern has been turning, which times its pulses.
    pub seconds: f64,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) enum Power {
    On,
    /// The laser is lit, but waits for a lesson to be done.
    Held,
    /// The laser is out while an upgrade is chosen.
    Dark,
    /// The laser is still out, and its arms are announced.
    Relighting(Countdown),
}

impl Power {
    pub fn is_lit(self) -> bool {
        matches!(self, Self::On | Self::Held)
    }

    /// For how much of the next `seconds` the laser turns.
    pub fn turning_within(self, seconds: f32) -> f32 {
        match self {
            Self::On => seconds,
            Self::Held | Self::Dark => 0.0,
            Self::Relighting(wait) => (seconds - wait.seconds_left()).max(0.0),
        }
    }
}

/// Arms on a second pivot, evenly spaced, which turn with the laser's phase.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Carried {
    pub carrier: Serial,
    pub position: Position,
    pub radii: [f32; 2],
    pub speed: f32,
    pub slots: usize,
    pub lit: usize,
}

impl LaserState {
    /// Where the present arms will be in `seconds`, if nothing feeds the laser meanwhile.
    pub fn forecast<'a>(&'a self, seconds: f32, tuning: &'a Tuning) -> impl Iterator<Item = Arm> + 'a {
        let seconds = self.power.turning_within(seconds);
        let turn = if self.reversing.is_running() { self.reversing.seconds_left() } else { f32::INFINITY };
        let turning = |seconds: f32| seconds + self.shift.map_or(0.0, |shift| shift.seconds_gained(seconds));
        let backwards = (turning(seconds) - turning(turn)).max(0.0);
        let phase = self.phase + self.rate * f64::from(turning(seconds) - 2.0 * backwards);
        let rate = self.rate as f32 * self.shift_factor_in(seconds) * if seconds > turn { -1.0 } else { 1.0 };
        let carried = self
            .carried
            .into_iter()
            .flat_map(move |carried| (0..carried.lit).map(move |slot| carried.arm(slot, phase, rate)));
        poses(&self.pattern, self.anchor, phase, rate, self.seconds + f64::from(seconds), tuning).chain(carried)
    }

    /// What a surge or a brake makes of the laser's speed in `seconds`, where 1 is no change.
    pub fn shift_factor_in(&self, seconds: f32) -> f32 {
        self.shift.map_or(1.0, |shift| shift.factor_in(seconds))
    }

    /// Whether a reverse, a surge or a brake has been called and is not yet over.
    pub fn is_busy(&self) -> bool {
        self.reversing.is_running() || self.shift.is_some()
    }

    /// Roughly when an arm will next pass over `point`.
    pub fn seconds_until(&self, point: Vec2, tuning: &Tuning) -> f32 {
        self.arms.iter().map(|arm| arm.seconds_until(point, tuning.laser.kill_radius)).fold(f32::INFINITY, f32::min)
    }

    /// A hero can keep ahead of the first arm only inside this radius.
    pub fn outrun_radius(&self, hero_speed: f32) -> f32 {
        hero_speed / self.arms[0].spin.abs().max(f32::EPSILON)
    }

    /// The carried arm in `slot`, whether or not it is lit yet.
    pub fn carried_arm(&self, carried: &Carried, slot: usize) -> Arm {
        carried.arm(slot, self.phase, self.rate as f32)
    }
}

impl Carried {
    fn arm(&self, slot: usize, phase: f64, rate: f32) -> Arm {
        let angle = phase * f64::from(self.speed) + TAU * slot as f64 / self.slots as f64;
        Arm { carrier: Some(self.carrier), ..Arm::new(self.position.now, angle, self.radii, rate * self.speed) }
    }
}
