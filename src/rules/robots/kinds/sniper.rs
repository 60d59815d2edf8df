//! The sniper shows a line through a hero, then lights it: an infinite line under the laser's own
//! rule, which neither the hub nor any plate stops.

use crate::{
    geometry::Extent,
    model::{BeamKind, Warning},
    rules::{
        laser::{Emitter, Laser},
        prelude::*,
        robots::{
            targets::Targets,
            turn::{Quota, Turn},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Sniper>().add_systems(Tick, snipe.in_set(Turn(RobotKind::Sniper, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) enum Sniper {
    #[default]
    Arrived,
    Reloading(Countdown),
    /// The line of fire is given by two of its points.
    Aiming(Countdown, [Vec2; 2]),
    Firing(Countdown, [Vec2; 2]),
}

fn snipe(
    mut snipers: Populated<(&Serial, &mut Sniper, &Position, &mut Movement)>,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    heroes: Heroes<&Position>,
    mut emitters: MessageWriter<Emitter>,
    mut warnings: MessageWriter<Warning>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.sniper;
    // Every body is measured against every line, so their number needs a limit.
    let lines =
        snipers.iter().filter(|(_, sniper, ..)| matches!(sniper, Sniper::Aiming(..) | Sniper::Firing(..))).count();
    let mut quota = Quota(numbers.max_lines.saturating_sub(lines as u32));
    let targets = Targets::of(&heroes);
    for (&serial, mut sniper, &Position { now: at, .. }, mut movement) in snipers.iter_mut().sort_unstable::<&Serial>()
    {
        let is_time = match &mut *sniper {
            Sniper::Arrived => true,
            Sniper::Reloading(wait) => {
                wait.tick(&tuning);
                if wait.is_running() { false } else { quota.take() }
            }
            Sniper::Aiming(wait, _) | Sniper::Firing(wait, _) => wait.tick(&tuning),
        };
        if is_time {
            let mut act = |act| cues.write(Cue::Act { kind: RobotKind::Sniper, act, at });
            *sniper = match *sniper {
                Sniper::Arrived | Sniper::Firing(..) => Sniper::Reloading(Countdown::new(numbers.reload_seconds)),
                Sniper::Reloading(_) => {
                    act("aim");
                    let line = [at, at + (targets.for_robot(serial) - at).normalize_or(Vec2::X)];
                    Sniper::Aiming(Countdown::new(numbers.aim_seconds), line)
                }
                Sniper::Aiming(_, line) => {
                    act("fire");
                    Sniper::Firing(Countdown::new(numbers.fire_seconds), line)
                }
            };
        }

        movement.steer(Vec2::ZERO);
        match *sniper {
            // A sniper buys time for another shot by walking the way that the laser turns.
            Sniper::Arrived | Sniper::Reloading(_) => {
                movement.steer(at.normalize_or_zero().perp() * laser.arms[0].spin.signum())
            }
            Sniper::Aiming(wait, [a, b]) => {
                warnings.write(Warning { line: Straight::new(a, b, Extent::Line), seconds: wait.seconds_left() });
            }
            Sniper::Firing(_, [a, b]) => {
                emitters.write(Emitter {
                    line: Straight::new(a, b, Extent::Line),
                    pivot: at,
                    radians: 0.0,
                    shift: Vec2::ZERO,
                    kind: BeamKind::Sniper,
                    owner: Some(serial),
                });
            }
        }
    }
}
