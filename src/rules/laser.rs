//! The doom laser: it turns, changes pattern, and speeds up on what it eats.

use std::f64::consts::TAU;

use super::{
    arm::{Anchor, Arm, poses},
    beams::{Beams, Emitter, Source, Warning},
    messages::Killed,
    prelude::*,
    setup::{Mode, Setup},
};
use crate::config::{campaign::Wave, pattern::Pattern, tuning::Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (turn_laser.in_set(Step::TurnLaser), feed_laser.in_set(Step::Feed)));
}

#[derive(Resource)]
pub(crate) struct Laser {
    /// Every lit arm at the end of the latest tick: the pattern's, then any that are carried.
    pub arms: Vec<Arm>,
    /// Speed added by meals, as a share of the base speed.
    pub fed: f32,
    /// Speed added by robots, likewise.
    pub wound: f32,
    /// Runs from the call for a reverse until the turn.
    pub reversing: Countdown,
    pub(super) has_just_reversed: bool,
    pub(super) carried: Option<Carried>,
    pub(super) pattern: Pattern,
    wave_speed: f32,
    coming: Option<Change>,
    anchor: Anchor,
    /// See [`super::arm`].
    phase: f64,
    /// The phase's change in a second.
    rate: f64,
    is_reversed: bool,
}

struct Change {
    pattern: Pattern,
    wave_speed: f32,
    warning: Countdown,
}

/// Arms on a second pivot, evenly spaced, which turn with the laser's phase.
#[derive(Clone, Copy)]
pub(super) struct Carried {
    pub carrier: Entity,
    pub position: Position,
    pub radii: [f32; 2],
    pub speed: f32,
    pub slots: usize,
    pub lit: usize,
}

impl Laser {
    pub(super) fn new(wave: &Wave, setup: &Setup, tuning: &Tuning) -> Self {
        let mut laser = Self {
            arms: Vec::new(),
            fed: 0.0,
            wound: 0.0,
            reversing: Countdown::default(),
            has_just_reversed: false,
            carried: None,
            pattern: setup.campaign.pattern(&wave.pattern).clone(),
            wave_speed: wave.laser_speed,
            coming: None,
            anchor: Anchor { phase: 0.0, angle: f64::from(tuning.laser.start_degrees).to_radians() },
            phase: 0.0,
            rate: 0.0,
            is_reversed: false,
        };
        laser.set_rate(setup, tuning);
        laser.arms = laser.forecast(0.0, tuning).collect();
        laser
    }

    /// Where the present arms will be in `seconds`, if nothing feeds the laser meanwhile.
    pub fn forecast<'a>(&'a self, seconds: f32, tuning: &'a Tuning) -> impl Iterator<Item = Arm> + 'a {
        let turn = if self.reversing.is_running() { self.reversing.seconds_left() } else { f32::INFINITY };
        let phase = self.phase + self.rate * f64::from(seconds - 2.0 * (seconds - turn).max(0.0));
        let rate = self.rate as f32 * if seconds > turn { -1.0 } else { 1.0 };
        let carried = self
            .carried
            .into_iter()
            .flat_map(move |carried| (0..carried.lit).map(move |slot| carried.arm(slot, phase, rate)));
        poses(&self.pattern, self.anchor, phase, rate, tuning).chain(carried)
    }

    /// Roughly when an arm will next pass over `point`.
    pub fn seconds_until(&self, point: Vec2, tuning: &Tuning) -> f32 {
        self.arms.iter().map(|arm| arm.seconds_until(point, tuning.laser.kill_radius)).fold(f32::INFINITY, f32::min)
    }

    /// The hero can keep ahead of the first arm only inside this radius.
    pub fn outrun_radius(&self, tuning: &Tuning) -> f32 {
        tuning.hero.speed / self.arms[0].spin.abs().max(f32::EPSILON)
    }

    /// Takes effect after a warning. Returns whether the pattern is a different one.
    pub(super) fn announce(&mut self, pattern: &Pattern, wave_speed: f32, tuning: &Tuning) -> bool {
        self.coming = Some(Change {
            pattern: pattern.clone(),
            wave_speed,
            warning: Countdown::new(tuning.laser.change_warning_seconds),
        });
        *pattern != self.pattern
    }

    pub(super) fn carried_arm(&self, carried: &Carried, slot: usize) -> Arm {
        carried.arm(slot, self.phase, self.rate as f32)
    }

    fn set_rate(&mut self, setup: &Setup, tuning: &Tuning) {
        let is_clockwise = (tuning.laser.direction == Direction::Clockwise) != self.is_reversed;
        let speed = self.wave_speed * setup.handicap(tuning).laser_speed * (1.0 + self.fed + self.wound);
        self.rate =
            TAU / f64::from(tuning.laser.seconds_per_turn) * f64::from(if is_clockwise { -speed } else { speed });
    }

    /// Starts `pattern` so that its first arm carries on from where the first arm is now.
    fn anchor_for(&self, pattern: &Pattern) -> Anchor {
        Anchor { phase: self.phase, angle: self.arms[0].angle - f64::from(pattern.arms[0].start_degrees).to_radians() }
    }
}

impl Carried {
    fn arm(&self, slot: usize, phase: f64, rate: f32) -> Arm {
        let angle = phase * f64::from(self.speed) + TAU * slot as f64 / self.slots as f64;
        Arm { carrier: Some(self.carrier), ..Arm::new(self.position.now, angle, self.radii, rate * self.speed) }
    }
}

pub(super) fn turn_laser(
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut laser: ResMut<Laser>,
    mut beams: ResMut<Beams>,
    mut cues: MessageWriter<Cue>,
) {
    let laser = &mut *laser;
    laser.has_just_reversed = laser.reversing.tick(&tuning);
    if laser.has_just_reversed {
        laser.is_reversed = !laser.is_reversed;
        cues.write(Cue::Reversed);
    }
    if let Some(change) = laser.coming.take_if(|change| change.warning.tick(&tuning)) {
        if change.pattern != laser.pattern {
            laser.anchor = laser.anchor_for(&change.pattern);
        }
        (laser.pattern, laser.wave_speed) = (change.pattern, change.wave_speed);
    }
    laser.set_rate(&run.setup, &tuning);

    // Both ends of the sweep come from the pattern and config in force now, so a change of either
    // makes the arms jump without sweeping the space between.
    let mut arms = std::mem::take(&mut laser.arms);
    arms.clear();
    arms.extend(laser.forecast(0.0, &tuning));
    laser.phase += laser.rate * tuning.exact_tick_seconds();
    beams.begin_tick();
    for (arm, after) in arms.iter_mut().zip(laser.forecast(0.0, &tuning)) {
        let mut before = std::mem::replace(arm, after);
        if let Some(carried) = laser.carried.filter(|_| before.carrier.is_some()) {
            before.pivot = carried.position.before;
        }
        beams.emitters.push(Emitter {
            line: before.line(),
            pivot: before.pivot,
            radians: (after.angle - before.angle) as f32,
            shift: after.pivot - before.pivot,
            source: Source::Laser,
            owner: before.carrier,
        });
    }
    laser.arms = arms;

    if let Some(change) = laser.coming.as_ref().filter(|change| change.pattern != laser.pattern) {
        let arms = poses(&change.pattern, laser.anchor_for(&change.pattern), laser.phase, laser.rate as f32, &tuning);
        beams.warnings.extend(arms.map(|arm| Warning { line: arm.line(), seconds: change.warning.seconds_left() }));
    }
}

fn feed_laser(
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut laser: ResMut<Laser>,
    mut kills: MessageReader<Killed>,
    mut cues: MessageWriter<Cue>,
) {
    for meal in kills.read().filter(|kill| kill.is_meal() && run.setup.mode != Mode::Lab) {
        let change = if meal.marked { -tuning.laser.marked_meal_slowdown } else { tuning.laser.unmarked_meal_speedup };
        laser.fed = (laser.fed + change).clamp(0.0, tuning.laser.max_speedup);
        if !meal.marked {
            cues.write(Cue::Fed(meal.at));
        }
    }
}
