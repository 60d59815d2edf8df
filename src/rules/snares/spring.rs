//! What a snare does to the robots near it: it marks them, and a few kinds also move them.

use super::list::Snares;
use crate::{
    geometry::Bounds,
    model::{Gear, Role, Ship, Upgrade},
    rules::{events::DashHastened, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, spring_snares.in_set(Step::Snare).run_if(|snares: Res<Snares>| !snares.is_empty()));
}

/// The scratch buffers carry nothing from tick to tick. They are kept so that nothing is allocated.
#[derive(Default)]
struct Scratch {
    due: Vec<(Snare, bool)>,
    hulls: Vec<Hull>,
}

struct Hull {
    entity: Entity,
    at: Vec2,
    radius: f32,
}

/// Bosses are left out, since a bite uses up a mark and a snare would renew it at once.
fn spring_snares(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut snares: ResMut<Snares>,
    heroes: Heroes<&Loadout>,
    mut robots: Query<(Entity, &Robot, &Serial, &Position, &mut Mark, &mut Movement)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
    mut scratch: Local<Scratch>,
) {
    let Scratch { due, hulls } = &mut *scratch;
    snares.advance(&tuning, due);
    // A mine marks nothing until it bursts.
    due.retain(|(snare, _)| !snare.is(Ship::Sower));
    if due.is_empty() {
        return;
    }
    hulls.clear();
    for (entity, robot, _, position, ..) in robots.iter().filter(|(_, robot, ..)| robot.kind.role() == Role::Troop) {
        hulls.push(Hull { entity, at: position.now, radius: robot.body(&tuning).radius });
    }

    for (snare, is_new) in due.drain(..) {
        let loadout = heroes.get(snare.seat);
        let line = snare.line();
        let reach = snare.radius.max(pull_radius(&snare, loadout));
        let bounds = Bounds::around(&line, reach);
        let mut new_marks = 0;
        for hull in hulls.iter().filter(|hull| bounds.is_near(hull.at, hull.radius)) {
            let distance = line.distance(hull.at) - hull.radius;
            if distance > reach {
                continue;
            }
            let Ok((_, _, &serial, _, mut mark, mut movement)) = robots.get_mut(hull.entity) else { continue };
            sway(&snare, is_new, loadout, hull.at, &mut movement, &tuning);
            if distance <= snare.radius {
                let is_new_mark = mark.renew(snare.seat, tuning.upgrades.mark_seconds);
                if is_new_mark {
                    new_marks += 1;
                    event_log.add_mark(serial, tuning.upgrades.mark_seconds, snare.seat);
                }
            }
        }
        if new_marks > 0 {
            cues.write(Cue::Worked { seat: snare.seat, gear: snare.gear, at: snare.ends[1] });
        }
        if new_marks > 0 && snare.is(Ship::Dart) {
            let seconds = new_marks as f32 * tuning.ships.dart.refund_seconds;
            commands.trigger(DashHastened { seat: snare.seat, seconds });
        }
    }
}

/// Only a harpoon reaches further than it marks.
fn pull_radius(snare: &Snare, loadout: &Loadout) -> f32 {
    if snare.is(Upgrade::Harpoon) { loadout.upgrades.harpoon.total(|each| each.pull_radius) } else { 0.0 }
}

/// Drags, flings or holds a robot that is at `at`, if this is a snare that does.
fn sway(snare: &Snare, is_new: bool, loadout: &Loadout, at: Vec2, movement: &mut Movement, tuning: &Tuning) {
    let Gear::Upgrade(upgrade) = snare.gear else { return };
    let pulse = tuning.upgrades.pulse_seconds;
    let [from, to] = snare.ends;
    match upgrade {
        Upgrade::Harpoon => {
            movement.burst((to - at).clamp_length_max(loadout.upgrades.harpoon.pull_speed * pulse), pulse, tuning);
        }
        Upgrade::Slingshot if is_new => {
            let slingshot = &loadout.upgrades.slingshot;
            movement.burst((from - to).normalize_or_zero() * slingshot.distance, slingshot.seconds, tuning);
        }
        Upgrade::Web | Upgrade::Stasis => movement.burst(Vec2::ZERO, pulse, tuning),
        _ => {}
    }
}
