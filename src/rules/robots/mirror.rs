//! A mirror of the crown's ring: an armoured prism that circles the hub.

use super::{prelude::*, prism::Reflector};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, circle.in_set(Turn(RobotKind::Mirror, Step::Behave)));
}

#[derive(Component, Default)]
#[require(Reflector)]
pub(super) struct Mirror;

fn circle(tuning: Res<Tuning>, mut mirrors: Query<(&Position, &mut Motion), With<Mirror>>) {
    /// How far around the ring it looks, in radians.
    const LOOK_AHEAD: f32 = -0.1;
    for (position, mut motion) in &mut mirrors {
        let onward = Vec2::from_angle(LOOK_AHEAD).rotate(position.now.normalize_or(Vec2::X));
        motion.head_for(position.now, onward * tuning.robots.mirror.ring_radius);
    }
}
