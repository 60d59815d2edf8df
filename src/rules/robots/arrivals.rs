//! Robots are announced first, and land when their warning is over and their spot is free.

use super::spawner::Spawner;
use crate::{
    config::campaign::Pack,
    rules::{
        events::{BossFell, PackSent, PartRaised, RobotSummoned},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, land_arrivals.in_set(Step::Spawn))
        .add_observer(|sent: On<PackSent>, mut spawner: Spawner| spawner.announce_pack(sent.0))
        .add_observer(|robot: On<RobotSummoned>, mut spawner: Spawner| {
            spawner.announce(Robot::plain(robot.kind), robot.at)
        })
        .add_observer(|part: On<PartRaised>, mut spawner: Spawner| spawner.raise_part(part.event()))
        .add_observer(call_off_arrivals);
}

fn call_off_arrivals(_: On<BossFell>, mut commands: Commands, arrivals: Query<Entity, With<Arrival>>) {
    for arrival in &arrivals {
        commands.entity(arrival).despawn();
    }
}

pub(super) fn land_arrivals(
    mut arrivals: Populated<(Entity, &Serial, &Position, &mut Arrival)>,
    tuning: Res<Tuning>,
    mut spawner: Spawner,
    mut cues: MessageWriter<Cue>,
    // This is only scratch space, and is empty between ticks.
    mut due: Local<Vec<(Serial, Entity)>>,
) {
    for (entity, &serial, _, mut arrival) in arrivals.iter_mut() {
        arrival.warning.tick(&tuning);
        if !arrival.warning.is_running() {
            due.push((serial, entity));
        }
    }
    // Landing hands out serials and may draw random numbers, so its order must not be the query's.
    due.sort_unstable();
    let mut due = arrivals.iter_many_mut(due.drain(..).map(|(_, entity)| entity));
    while let Some((entity, _, &Position { now: at, .. }, mut arrival)) = due.fetch_next() {
        let Robot { kind, variant } = arrival.robot;
        let has_landed = spawner.land(arrival.robot, at);
        if has_landed {
            cues.write(Cue::Arrived { kind, at });
        } else if arrival.seconds_blocked < tuning.spawn.patience_seconds {
            arrival.seconds_blocked += tuning.tick_seconds();
            continue;
        } else {
            spawner.announce_pack(Pack { variant, ..Pack::new(kind, 1) });
        }
        spawner.commands.entity(entity).despawn();
    }
}
