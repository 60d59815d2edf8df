//! The sniper shows a line through a hero, then lights it: an infinite line under the laser's own
//! rule, which neither the hub nor any plate stops. Fixtures act on it as on any beam.

use crate::{
    geometry::Extent,
    model::{BeamKind, LitBeam, Optics, Warning},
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
    deck: Res<Deck>,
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
            Sniper::Aiming(wait, line) => {
                for (piece, width) in pieces_of(line, &deck, &tuning) {
                    warnings.write(Warning::of(LitBeam::new(piece, width, &tuning), wait.seconds_left()));
                }
            }
            Sniper::Firing(_, line) => {
                for (piece, width) in pieces_of(line, &deck, &tuning) {
                    emitters.write(Emitter { width, ..Emitter::still(piece, BeamKind::Sniper, serial) });
                }
            }
        }
    }
}

/// The line of fire with each piece's width. Among fixtures it is followed both ways from where the sniper took aim.
fn pieces_of([muzzle, ahead]: [Vec2; 2], deck: &Deck, tuning: &Tuning) -> Vec<(Straight, f32)> {
    let optics = Optics::of_deck(deck);
    if optics.obstacles.is_empty() {
        return vec![(Straight::new(muzzle, ahead, Extent::Line), 1.0)];
    }
    let reach = (ahead - muzzle).normalize_or(Vec2::X) * 2.0 * tuning.arena.radius;
    let mut all = Vec::new();
    let mut pieces = Vec::new();
    for tip in [muzzle + reach, muzzle - reach] {
        optics.cast(Straight::segment(muzzle, tip), 1.0, 1.0, tuning, &mut pieces);
        all.extend(pieces.iter().map(|piece| (piece.line(), piece.width)));
    }
    all
}
