//! The sniper shows a line through the hero, then lights it: an infinite line under the laser's own
//! rule, which neither the hub nor any plate stops.

use super::{
    super::beams::{Beams, Emitter, Source, Warning},
    prelude::*,
};
use crate::geometry::Extent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, snipe.in_set(Turn(RobotKind::Sniper, Step::Equip)));
}

#[derive(Component, Default)]
pub(super) enum Sniper {
    #[default]
    Arrived,
    Reloading(Countdown),
    Aiming(Countdown, Straight),
    Firing(Countdown, Straight),
}

fn snipe(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    hero: Prey,
    mut snipers: Query<(Entity, &Serial, &mut Sniper, &Position, &mut Motion)>,
    mut beams: ResMut<Beams>,
    mut cues: MessageWriter<Cue>,
) {
    let rules = &tuning.robots.sniper;
    if snipers.is_empty() {
        return;
    }
    for (entity, _, mut sniper, &Position { now: at, .. }, mut motion) in snipers.iter_mut().sort::<&Serial>() {
        let is_time = match &mut *sniper {
            Sniper::Arrived => true,
            Sniper::Reloading(wait) | Sniper::Aiming(wait, _) | Sniper::Firing(wait, _) => wait.tick(&tuning),
        };
        if is_time {
            let mut act = |act| cues.write(Cue::Act { kind: RobotKind::Sniper, act, at });
            *sniper = match *sniper {
                Sniper::Arrived | Sniper::Firing(..) => Sniper::Reloading(Countdown::new(rules.reload_seconds)),
                Sniper::Reloading(_) => {
                    act("aim");
                    let line = Straight::new(at, at + (hero.now - at).normalize_or(Vec2::X), Extent::Line);
                    Sniper::Aiming(Countdown::new(rules.aim_seconds), line)
                }
                Sniper::Aiming(_, line) => {
                    act("fire");
                    Sniper::Firing(Countdown::new(rules.fire_seconds), line)
                }
            };
        }

        motion.heading = Vec2::ZERO;
        match *sniper {
            // It buys time for another shot by walking the way that the laser turns.
            Sniper::Arrived | Sniper::Reloading(_) => {
                motion.heading = at.normalize_or_zero().perp() * laser.arms[0].spin.signum()
            }
            Sniper::Aiming(wait, line) => beams.warnings.push(Warning { line, seconds: wait.seconds_left() }),
            Sniper::Firing(_, line) => beams.emitters.push(Emitter {
                line,
                pivot: at,
                radians: 0.0,
                shift: Vec2::ZERO,
                source: Source::Sniper,
                owner: Some(entity),
            }),
        }
    }
}
