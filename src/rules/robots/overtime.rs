//! In overtime a wave's robots come for the heroes. `waves/director.rs` says when that is, and how it ends.

use super::targets::Targets;
use crate::{
    model::Role,
    rules::{prelude::*, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    let is_overtime = |waves: Res<Waves>| waves.is_overtime;
    app.add_systems(Tick, hunt.in_set(Step::Hunt).run_if(is_overtime));
}

fn hunt(heroes: Heroes<&Position>, mut robots: Query<(&Robot, &Serial, &Position, &mut Movement)>) {
    let targets = Targets::of(&heroes);
    for (robot, &serial, position, mut movement) in &mut robots {
        if robot.kind.role() == Role::Troop {
            movement.circle_to(position.now, targets.for_robot(serial));
            movement.set_quarry(targets.for_robot(serial));
        }
    }
}
