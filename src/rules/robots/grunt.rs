//! The grunt walks at the hero and ignores the beam.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, chase.in_set(Turn(RobotKind::Grunt, Step::Behave)));
}

#[derive(Component, Default)]
#[require(Chaser)]
pub(super) struct Grunt;

/// Any robot that walks as a grunt does.
#[derive(Component, Default)]
pub(super) struct Chaser;

fn chase(hero: Prey, mut chasers: Query<(&Position, &mut Motion), With<Chaser>>) {
    for (position, mut motion) in &mut chasers {
        motion.head_for(position.now, hero.now);
    }
}
