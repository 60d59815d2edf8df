//! The laser turns, changes pattern and reverses.

use std::f64::consts::{FRAC_PI_2, TAU};

use bevy_math::ops;

use super::{emitter::Emitter, pace::Pace};
use crate::{
    config::{Setup, campaign::Wave},
    geometry::Sweep,
    model::{
        Anchor, Arm, BeamKind, BeamPath, Carried, Direction, LaserState, LitBeam, Pattern, Power, Spawning, Warning,
        poses,
    },
    rules::{
        events::{
            ChoiceBegan, LaserHeld, LaserReversed, OverseerReversed, PatternOrdered, ReverseCalled, RoundEnded,
            ShiftCalled,
        },
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_resource::<Laser>().track_component::<Carrier>();
    app.add_systems(Tick, turn_laser.in_set(Step::TurnLaser))
        .add_observer(announce_pattern)
        .add_observer(announce_reverse)
        .add_observer(announce_overseers_reverse)
        .add_observer(|called: On<ShiftCalled>, mut laser: ResMut<Laser>| laser.now.shift = Some(called.0))
        .add_observer(put_out_after_round)
        .add_observer(|_: On<ChoiceBegan>, mut laser: ResMut<Laser>| laser.now.power = Power::Dark)
        .add_observer(hold_laser);
}

/// The doom laser. Other rules read it as a [`LaserState`], and only this file can change it.
#[derive(Resource, Clone, Deref, Serialize)]
pub(crate) struct Laser {
    #[deref]
    now: LaserState,
    wave_speed: f32,
    coming: Option<ComingPattern>,
    is_reversed: bool,
    has_just_reversed: bool,
    is_reverse_the_overseers: bool,
}

#[derive(Clone, Serialize)]
struct ComingPattern {
    pattern: Pattern,
    wave_speed: f32,
    warning: Countdown,
}

/// A robot that carries arms of the laser. If there are several, the oldest one counts.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub(crate) struct Carrier {
    pub radii: [f32; 2],
    /// A fraction of the laser's speed.
    pub speed: f32,
    pub slots: usize,
    pub lit: usize,
}

impl Laser {
    pub fn new(wave: &Wave, setup: &Setup, tuning: &Tuning) -> Self {
        let now = LaserState {
            arms: Vec::new(),
            power: if setup.traits().spawning == Spawning::Lessons { Power::Held } else { Power::On },
            fed: 0.0,
            boost: 0.0,
            reversing: Countdown::default(),
            shift: None,
            carried: None,
            pattern: setup.campaign.pattern(&wave.pattern).in_play(tuning.laser.second_arm),
            anchor: Anchor { phase: 0.0, angle: f64::from(tuning.laser.start_degrees).to_radians() },
            phase: 0.0,
            rate: 0.0,
            seconds: 0.0,
        };
        let mut laser = Self {
            now,
            wave_speed: wave.laser_speed,
            coming: None,
            is_reversed: false,
            has_just_reversed: false,
            is_reverse_the_overseers: false,
        };
        laser.set_rate(&Pace::default(), setup, tuning);
        laser.now.arms = laser.forecast(0.0, tuning).collect();
        laser
    }

    pub fn snapshot(&self, pace: &Pace) -> LaserState {
        LaserState { fed: pace.fed(), boost: pace.boost(), ..self.now.clone() }
    }

    /// Whether the laser turned round in this tick, at a hero's call.
    pub fn has_just_reversed(&self) -> bool {
        self.has_just_reversed && !self.is_reverse_the_overseers
    }

    /// Turns the whole pattern, so that its first arm points at `radians`.
    pub fn point_at(&mut self, radians: f64, tuning: &Tuning) {
        self.now.anchor.angle += radians - self.arms[0].angle;
        self.now.arms = self.forecast(0.0, tuning).collect();
    }

    fn set_rate(&mut self, pace: &Pace, setup: &Setup, tuning: &Tuning) {
        let is_clockwise = (tuning.laser.direction == Direction::Clockwise) != self.is_reversed;
        let speed = self.wave_speed * setup.handicap(tuning).laser_speed * pace.factor();
        self.now.rate =
            TAU / f64::from(tuning.laser.seconds_per_turn) * f64::from(if is_clockwise { -speed } else { speed });
    }

    /// A dark laser can start anywhere, so it starts a quarter of a turn short of the first hero.
    fn relight(&mut self, order: &PatternOrdered, hero: Vec2, warning: Countdown) {
        let first_arm = f64::from(ops::atan2(hero.y, hero.x)) - FRAC_PI_2 * self.rate.signum();
        let angle = first_arm - f64::from(order.pattern.arms[0].start_degrees).to_radians();
        self.now.pattern = order.pattern.clone();
        self.now.anchor = Anchor { phase: self.phase, angle };
        self.now.seconds = 0.0;
        self.now.power = Power::Relighting(warning);
        self.wave_speed = order.speed;
        self.coming = None;
    }

    fn wait_to_relight(&mut self, tuning: &Tuning) {
        let Power::Relighting(wait) = &mut self.now.power else { return };
        let is_time = wait.tick(tuning);
        if is_time {
            self.now.power = Power::On;
        }
    }

    /// A reverse that was called before the laser went dark waits until it is lit again.
    fn wait_to_reverse(&mut self, tuning: &Tuning) {
        self.has_just_reversed = false;
        if self.power.is_lit() {
            self.has_just_reversed = self.now.reversing.tick(tuning);
        }
        if self.has_just_reversed {
            self.is_reversed = !self.is_reversed;
        }
    }

    fn run_shift(&mut self, tuning: &Tuning) {
        let Some(shift) = &mut self.now.shift else { return };
        if shift.warning.is_running() {
            shift.warning.tick(tuning);
        } else {
            shift.time_left.tick(tuning);
        }
        if !shift.time_left.is_running() {
            self.now.shift = None;
        }
    }

    fn wait_for_pattern(&mut self, tuning: &Tuning) {
        let Some(mut coming) = self.coming.take() else { return };
        let is_time = coming.warning.tick(tuning);
        if !is_time {
            self.coming = Some(coming);
            return;
        }
        if coming.pattern != self.pattern {
            self.now.anchor = self.anchor_for(&coming.pattern);
            self.now.seconds = 0.0;
        }
        self.now.pattern = coming.pattern;
        self.wave_speed = coming.wave_speed;
    }

    /// Starts `pattern` so that its first arm carries on from where the first arm is now.
    fn anchor_for(&self, pattern: &Pattern) -> Anchor {
        Anchor { phase: self.phase, angle: self.arms[0].angle - f64::from(pattern.arms[0].start_degrees).to_radians() }
    }
}

fn turn_laser(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    pace: Res<Pace>,
    laser: ResMut<Laser>,
    carriers: Query<(&Serial, &Position, &Carrier)>,
    mut emitters: MessageWriter<Emitter>,
    mut warnings: MessageWriter<Warning>,
    mut cues: MessageWriter<Cue>,
) {
    let laser = laser.into_inner();
    laser.now.carried = carriers.iter().min_by_key(|&(&serial, ..)| serial).map(|(&carrier, &position, arms)| {
        Carried { carrier, position, radii: arms.radii, speed: arms.speed, slots: arms.slots, lit: arms.lit }
    });
    laser.wait_to_relight(&tuning);
    laser.wait_to_reverse(&tuning);
    laser.wait_for_pattern(&tuning);
    if laser.has_just_reversed {
        cues.write(Cue::Reversed);
    }
    if laser.has_just_reversed() {
        commands.trigger(LaserReversed);
    }
    laser.set_rate(&pace, &run.setup, &tuning);
    sweep_arms(&mut laser.now, &tuning, &mut emitters);
    laser.run_shift(&tuning);
    announce_arms(laser, &tuning, &mut warnings);
}

/// Warns of each arm that is about to be lit: after a choice, in a new pattern, or for its next pulse.
fn announce_arms(laser: &Laser, tuning: &Tuning, warnings: &mut MessageWriter<Warning>) {
    let mut warn = |arm: &Arm, seconds| {
        if arm.pulse.is_lit() {
            warnings.write(Warning::of(LitBeam::of_arm(arm, tuning), seconds));
        }
    };
    if let Power::Relighting(wait) = laser.power {
        for arm in &laser.arms {
            warn(arm, wait.seconds_left());
        }
    }
    if let Some(coming) = laser.coming.as_ref().filter(|coming| coming.pattern != laser.pattern) {
        let anchor = laser.anchor_for(&coming.pattern);
        for arm in poses(&coming.pattern, anchor, laser.phase, laser.rate as f32, 0.0, tuning) {
            warn(&arm, coming.warning.seconds_left());
        }
    }
    for (place, arm) in laser.arms.iter().enumerate().filter(|(_, arm)| !arm.pulse.is_lit()) {
        // The forecast is for a tick later, so that rounding cannot find the arm still dark.
        let seconds = arm.pulse.seconds_to_light();
        if seconds <= tuning.laser.change_warning_seconds
            && let Some(lit) = laser.forecast(seconds + tuning.tick_seconds(), tuning).nth(place)
        {
            warn(&lit, seconds);
        }
    }
}

/// Both ends of each sweep come from the pattern and config in force now, so a change of either makes
/// the arms jump without sweeping the space between.
fn sweep_arms(laser: &mut LaserState, tuning: &Tuning, emitters: &mut MessageWriter<Emitter>) {
    let mut arms = std::mem::take(&mut laser.arms);
    arms.clear();
    arms.extend(laser.forecast(0.0, tuning));
    if let Power::On = laser.power {
        laser.phase += laser.rate * f64::from(laser.shift_factor_in(0.0)) * tuning.exact_tick_seconds();
        laser.seconds += tuning.exact_tick_seconds();
    }
    for (arm, after) in arms.iter_mut().zip(laser.forecast(0.0, tuning)) {
        let mut before = std::mem::replace(arm, after);
        if let Some(carried) = laser.carried
            && before.carrier.is_some()
        {
            before.pivot = carried.position.before;
        }
        if !laser.power.is_lit() || !after.pulse.is_lit() {
            continue;
        }
        let sweep = Sweep::new(before.line(), before.pivot, (after.angle - before.angle) as f32);
        emitters.write(Emitter {
            path: BeamPath::Sweep(sweep.shifted(after.pivot - before.pivot)),
            kind: if before.carrier.is_some() { BeamKind::Boss } else { BeamKind::Laser },
            width: after.width,
            owner: before.carrier,
        });
    }
    laser.arms = arms;
}

fn announce_pattern(
    order: On<PatternOrdered>,
    tuning: Res<Tuning>,
    heroes: Heroes<&Position>,
    mut laser: ResMut<Laser>,
    mut cues: MessageWriter<Cue>,
) {
    let warning = Countdown::new(tuning.laser.change_warning_seconds);
    if !laser.power.is_lit() {
        cues.write(Cue::PatternAnnounced);
        laser.relight(&order, heroes.first().now, warning);
        return;
    }
    laser.coming = Some(ComingPattern { pattern: order.pattern.clone(), wave_speed: order.speed, warning });
    if order.pattern != laser.pattern {
        cues.write(Cue::PatternAnnounced);
    }
}

fn announce_reverse(_: On<ReverseCalled>, tuning: Res<Tuning>, mut laser: ResMut<Laser>) {
    laser.now.reversing = Countdown::new(tuning.reverse.warning_seconds);
    laser.is_reverse_the_overseers = false;
}

fn announce_overseers_reverse(_: On<OverseerReversed>, tuning: Res<Tuning>, mut laser: ResMut<Laser>) {
    laser.now.reversing = Countdown::new(tuning.overseer.warning_seconds);
    laser.is_reverse_the_overseers = true;
}

/// Nothing that was called in one round carries over into the next.
fn put_out_after_round(_: On<RoundEnded>, mut laser: ResMut<Laser>) {
    laser.now.power = Power::Dark;
    laser.now.reversing = Countdown::default();
    laser.now.shift = None;
}

fn hold_laser(held: On<LaserHeld>, mut laser: ResMut<Laser>) {
    laser.now.power = if held.0 { Power::Held } else { Power::On };
}
