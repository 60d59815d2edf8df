//! Removes dead robots and reports them, in the order in which they fell.

use crate::{
    rules::{bodies::Burn, prelude::*},
    snapshot::{Event, RobotId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, remove_dead_robots.in_set(Step::Deaths));
}

struct DeadRobot {
    entity: Entity,
    serial: Serial,
    /// When it died, from 0 to 1 through the tick.
    time: f32,
    kill: Kill,
    distance_from_beam: f32,
}

fn remove_dead_robots(
    mut commands: Commands,
    beams: Res<Beams>,
    robots: Query<(Entity, &Robot, &Serial, &Position, &Health, &Mark, &Burn)>,
    mut event_log: ResMut<EventLog>,
    mut kills: MessageWriter<Kill>,
    // This is only scratch space, and is empty between ticks.
    mut dead: Local<Vec<DeadRobot>>,
) {
    for (entity, robot, &serial, position, health, mark, burn) in &robots {
        let Some(blow) = health.fatal() else { continue };
        let kill =
            Kill { kind: robot.kind, at: position.during(blow.time), cause: blow.cause, marked_by: mark.owner() };
        let (at, beam) = beams.at_death(position, blow.beam);
        let distance_from_beam = beam.map_or(f32::INFINITY, |beam| beam.distance(at));
        event_log.add_damage(serial, burn.damage, Cause::Halo, None);
        dead.push(DeadRobot { entity, serial, time: blow.time, kill, distance_from_beam });
    }
    dead.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.serial.cmp(&b.serial)));
    for DeadRobot { entity, serial, kill, distance_from_beam, .. } in dead.drain(..) {
        event_log.add(Event::Kill {
            robot: RobotId(serial),
            kind: kill.kind,
            cause: kill.cause,
            marked: kill.is_marked(),
            distance: distance_from_beam,
            position: kill.at.into(),
            seat: kill.marked_by,
        });
        commands.entity(entity).despawn();
        kills.write(kill);
    }
}
