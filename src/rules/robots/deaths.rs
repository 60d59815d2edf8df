//! Removes dead robots and reports them, in the order in which they fell.

use crate::{
    rules::{
        bodies::{Brands, Burn},
        prelude::*,
    },
    snapshot::{Event, RobotId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, remove_dead_robots.in_set(Step::Deaths));
}

fn remove_dead_robots(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    robots: Query<(Entity, &Robot, &Serial, &Position, &Health, &Mark, &Brands, &Burn)>,
    mut event_log: ResMut<EventLog>,
    mut kills: MessageWriter<Kill>,
    mut dead: Local<Vec<(f32, Serial, Entity, Kill, f32)>>,
) {
    for (entity, robot, &serial, position, health, mark, brands, burn) in &robots {
        if let Some(blow) = health.fatal() {
            let kill = Kill {
                kind: robot.kind,
                at: position.during(blow.time),
                cause: blow.cause,
                marked: mark.is_set(),
                premium: brands.premium(&tuning),
            };
            let (at, beam) = beams.at_death(position, blow.beam);
            event_log.note_damage(serial, burn.damage, Cause::Halo);
            dead.push((blow.time, serial, entity, kill, beam.distance(at)));
        }
    }
    dead.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    for (_, serial, entity, kill @ Kill { kind, at, cause, marked, .. }, distance) in dead.drain(..) {
        event_log.note(Event::Kill { robot: RobotId(serial), kind, cause, marked, distance, position: at.into() });
        commands.entity(entity).despawn();
        kills.write(kill);
    }
}
