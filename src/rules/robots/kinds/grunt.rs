//! The grunt walks at the hero and ignores the beam.

use crate::{
    model::Upgrade,
    rules::{
        prelude::*,
        robots::{targets::Targets, turn::Turn},
        snares::Snares,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Grunt>()
        .track_component::<Chaser>()
        .add_systems(Tick, chase.in_set(Turn(RobotKind::Grunt, Step::Behave)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser)]
pub(super) struct Grunt;

/// Any robot that walks as a grunt does.
#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Chaser;

fn chase(
    heroes: Heroes<&Position>,
    snares: Res<Snares>,
    mut chasers: Query<(&Serial, &Position, &mut Movement), With<Chaser>>,
) {
    let targets = Targets::believed(&heroes, |seat| snares.latest(seat, Upgrade::Decoy).map(Snare::middle));
    for (&serial, position, mut movement) in &mut chasers {
        movement.head_for(position.now, targets.for_robot(serial));
    }
}
