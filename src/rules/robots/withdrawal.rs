//! A wave that keeps to the clock may end with robots left. Nobody can read an offer while dodging, so
//! they are taken away. So are those of a wave whose goal is met or that begins again, those of a match's round,
//! and a boss that outlasts its wave.

use bevy_ecs::query::QueryFilter;

use super::boss::Armoured;
use crate::rules::{
    events::{ChoiceBegan, GoalMet, RoundEnded, WaveEnded, WaveRestarted},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(withdraw::<ChoiceBegan, RobotOrArrival>)
        .add_observer(withdraw::<GoalMet, RobotOrArrival>)
        .add_observer(withdraw::<RoundEnded, RobotOrArrival>)
        .add_observer(withdraw::<WaveRestarted, RobotOrArrival>)
        .add_observer(withdraw::<WaveEnded, With<Armoured>>);
}

fn withdraw<E: Event, Who: QueryFilter>(
    _: On<E>,
    mut commands: Commands,
    robots: Query<(Entity, &Position), Who>,
    mut cues: MessageWriter<Cue>,
) {
    for (robot, position) in &robots {
        commands.entity(robot).despawn();
        cues.write(Cue::Withdrawn(position.now));
    }
}
