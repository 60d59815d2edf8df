//! A wave that keeps to the clock may end with robots left. Nobody can read an offer while dodging, so
//! they are taken away. So are those of a wave that begins again.

use crate::rules::{
    events::{ChoiceBegan, WaveRestarted},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(withdraw::<ChoiceBegan>).add_observer(withdraw::<WaveRestarted>);
}

fn withdraw<E: Event>(
    _: On<E>,
    mut commands: Commands,
    robots: Query<(Entity, &Position), Or<(With<Robot>, With<Arrival>)>>,
    mut cues: MessageWriter<Cue>,
) {
    for (robot, position) in &robots {
        commands.entity(robot).despawn();
        cues.write(Cue::Withdrawn(position.now));
    }
}
