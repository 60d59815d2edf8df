//! What all bosses have: an entrance, a weak point that opens and shuts, the laser's bite, phases and a final blast.
//!
//! A boss's own file says what opens it and how it attacks.

use crate::{
    model::{Attack, AttackShape, AttackTuning, BeamKind, Role},
    rules::{
        bodies::Blow,
        events::{AttackAnnounced, BossFell, BossPhaseEnded},
        prelude::*,
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Armoured>().track_component::<Boss>().track_component::<Part>().add_message::<Bite>();
    let systems = (
        keep_time.in_set(Step::Poise),
        expose_weak_points.in_set(Step::Expose),
        (find_bites, take_bites, fell_bosses, end_phase).chain().in_set(Step::Bosses),
    );
    app.add_systems(Tick, systems.in_set(BossFight));
    app.configure_sets(Tick, BossFight.run_if(any_with_component::<Armoured>));
}

/// The systems that a tick with no boss can skip. Merely starting a system is much of what it costs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BossFight;

/// Bosses and their parts have this.
#[derive(Component, Clone, Serialize)]
pub(super) struct Armoured;

/// A part's place among the others of its kind, from 0.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub(super) struct Part(pub u32);

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Boss {
    stance: Stance,
    /// For how long it has been in its stance.
    seconds: f32,
    until_attack: Countdown,
    attacks: u32,
    bites: u32,
}

/// The laser has found the weak point of this boss, by this seat's mark.
#[derive(Message)]
pub(super) struct Bite {
    pub boss: RobotKind,
    pub seat: Seat,
    pub at: Vec2,
}

impl Boss {
    pub fn stance(&self) -> Stance {
        self.stance
    }

    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub(super) fn bites(&self) -> u32 {
        self.bites
    }

    /// How many attacks it has begun.
    pub(super) fn attacks(&self) -> u32 {
        self.attacks
    }

    pub(super) fn take_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.seconds = 0.0;
    }

    /// Moves on to the stance `next` if it has been in the stance `present` for `seconds`.
    pub(super) fn move_on(&mut self, present: Stance, seconds: f32, next: Stance) {
        if self.stance == present && self.seconds >= seconds {
            self.take_stance(next);
        }
    }

    /// Returns whether an attack is due, and if so begins the wait for the next. Each phase shortens that wait.
    pub(super) fn begin_attack(&mut self, numbers: &AttackTuning, waves: &Waves, tuning: &Tuning) -> bool {
        let wait = numbers.attack_seconds / (1.0 + tuning.boss.phase_speedup * waves.phase as f32);
        let is_due = self.stance != Stance::Entering && self.until_attack.restart_if_over(wait);
        self.attacks += u32::from(is_due);
        is_due
    }

    /// Whether a shot can mark this kind of its bodies just now.
    fn exposes(&self, kind: RobotKind) -> bool {
        let is_open = self.stance == Stance::Open;
        match kind {
            RobotKind::Twins => is_open && self.bites.is_multiple_of(2),
            RobotKind::Twin => is_open && !self.bites.is_multiple_of(2),
            RobotKind::Leg => self.stance == Stance::Shut,
            RobotKind::Mirror => is_open || self.stance == Stance::Shut,
            RobotKind::Serpent | RobotKind::Crown => false,
            _ => is_open,
        }
    }
}

/// The announcement of an attack on all that is near the segment between `ends`, which hurts for `seconds`.
pub(super) fn patch_attack(by: RobotKind, numbers: &AttackTuning, ends: [Vec2; 2], seconds: f32) -> AttackAnnounced {
    let shape = AttackShape::Patch { ends, radius: numbers.attack_radius };
    AttackAnnounced { by, attack: Attack::new(shape, numbers.warning_seconds, seconds), damage: numbers.attack_damage }
}

/// A blow that lands all at once hurts for this long, which is as long as it is seen.
pub(super) const BLOW_SECONDS: f32 = 0.15;

fn keep_time(tuning: Res<Tuning>, mut bosses: Query<&mut Boss>) {
    for mut boss in &mut bosses {
        boss.seconds += tuning.tick_seconds();
        boss.until_attack.tick(&tuning);
        boss.move_on(Stance::Entering, tuning.boss.entrance_seconds, Stance::Shut);
    }
}

/// A body that is shut loses any mark, so gold always means that the laser will do something to it.
fn expose_weak_points(
    bosses: Query<(&Robot, &Serial, &Boss, &Position)>,
    mut bodies: Query<(&Robot, &mut Health, &mut Mark), With<Armoured>>,
    mut cues: MessageWriter<Cue>,
) {
    for (robot, mut health, mut mark) in &mut bodies {
        let own = bosses.iter().filter(|(boss, ..)| Some(boss.kind) == robot.kind.boss());
        let is_exposed =
            own.min_by_key(|&(_, &serial, ..)| serial).is_some_and(|(_, _, boss, _)| boss.exposes(robot.kind));
        health.set_guard(if is_exposed { Guard::Armour } else { Guard::Total });
        if !is_exposed {
            mark.clear();
        }
    }
    for (robot, _, boss, position) in bosses.iter().sort::<&Serial>() {
        if boss.stance == Stance::Open && boss.seconds == 0.0 {
            cues.write(Cue::Act { kind: robot.kind, act: "open", at: position.now });
        }
    }
}

/// The laser bites a marked body that it passes over. The bosses in the hub, which it cannot pass over, have ways of
/// their own. A boss's own beams never bite it.
fn find_bites(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut bodies: Query<(&Robot, &Serial, &Position, &Mark, &mut Health), With<Armoured>>,
    mut bites: MessageWriter<Bite>,
) {
    let mut bitten = Vec::new();
    for (robot, &serial, path, mark, mut health) in bodies.iter_mut().sort::<&Serial>() {
        let (Some(seat), Some(boss)) = (mark.owner(), robot.kind.boss()) else { continue };
        if boss.role() == Role::HubBoss || robot.kind == RobotKind::Leg || bitten.contains(&boss) {
            continue;
        }
        let radius = tuning.laser.kill_radius;
        let mut near = beams.threats(serial, path, radius);
        if near.any(|(_, beam)| beam.kind == BeamKind::Laser && beam.first_contact(path, radius).is_some()) {
            bitten.push(boss);
            bites.write(Bite { boss, seat, at: path.now });
            if robot.kind == RobotKind::Link {
                health.kill(Blow { cause: Cause::Laser, time: 1.0, beam: None });
            }
        }
    }
}

fn take_bites(
    tuning: Res<Tuning>,
    mut bites: ResMut<Messages<Bite>>,
    mut bosses: Query<(&Robot, &Serial, &mut Boss, &mut Health, &mut Mark)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    for Bite { boss: kind, seat, at } in bites.drain() {
        let of_kind = bosses.iter_mut().filter(|(robot, ..)| robot.kind == kind);
        let Some((_, &serial, mut boss, mut health, mut mark)) = of_kind.min_by_key(|&(_, &serial, ..)| serial) else {
            continue;
        };
        let lost = health.wound(1.0, tuning.boss.bite, Cause::Laser);
        event_log.add_damage(serial, lost, Cause::Laser, Some(seat));
        cues.write(Cue::Bitten { seat, at });
        boss.bites += 1;
        mark.clear();
        if !health.is_alive() {
            // The mark says whose kill it is.
            mark.renew(seat, tuning.mark.seconds);
        } else if kind != RobotKind::Warden {
            boss.take_stance(Stance::Reeling);
        }
    }
}

/// A boss's parts die with it, and the last boss of a wave takes every robot along.
fn fell_bosses(
    mut commands: Commands,
    waves: Res<Waves>,
    arrivals: Query<&Arrival>,
    mut robots: Query<(&Robot, Has<Boss>, &mut Health)>,
) {
    let bosses = || robots.iter().filter(|&(_, is_boss, _)| is_boss);
    let fallen: Vec<_> = bosses().filter(|(.., health)| !health.is_alive()).map(|(robot, ..)| robot.kind).collect();
    if fallen.is_empty() {
        return;
    }
    let is_last = waves.design.has_boss() && bosses().count() == fallen.len() && !is_a_boss_coming(&arrivals);
    for (robot, _, mut health) in &mut robots {
        if is_last || robot.kind.boss().is_some_and(|boss| fallen.contains(&boss)) {
            health.kill(Blow { cause: Cause::Blast, time: 1.0, beam: None });
        }
    }
    if is_last {
        commands.trigger(BossFell);
    }
}

fn is_a_boss_coming(arrivals: &Query<&Arrival>) -> bool {
    arrivals.iter().any(|arrival| arrival.robot.kind.role().is_boss())
}

/// The phases share the health of the wave's bosses equally.
fn end_phase(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    arrivals: Query<&Arrival>,
    bosses: Query<(&Robot, &Health), With<Boss>>,
    mut cues: MessageWriter<Cue>,
) {
    const ROUNDING: f32 = 1e-4;
    let phases_to_come = waves.phases() - waves.phase - 1;
    if phases_to_come == 0 || !waves.has_sent_bosses || is_a_boss_coming(&arrivals) {
        return;
    }
    let left_of = |&kind: &RobotKind| {
        let own = bosses.iter().filter(|(robot, _)| robot.kind == kind);
        own.map(|(robot, health)| health.points() / robot.body(&tuning).health).fold(0.0, f32::max)
    };
    let left = waves.design.bosses.iter().map(left_of).sum::<f32>() / waves.design.bosses.len() as f32;
    if left > 0.0 && left * waves.phases() as f32 <= phases_to_come as f32 + ROUNDING {
        commands.trigger(BossPhaseEnded);
        cues.write(Cue::BossPhase);
    }
}
