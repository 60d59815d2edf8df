//! The prism takes up a post and throws the beam off its mirror. A mark lowers the mirror, so that
//! the beam reaps it instead.

use crate::{
    model::{Plate, Surface},
    rules::{
        prelude::*,
        robots::turn::{Quota, Turn},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Prism>()
        .add_systems(Tick, take_post.in_set(Turn(RobotKind::Prism, Step::Behave)))
        .add_systems(Tick, hold_mirrors.in_set(Turn(RobotKind::Prism, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Plate)]
pub(super) struct Prism {
    /// The mirror is previewed for a while before it reflects.
    seconds_raised: f32,
}

fn take_post(mut prisms: Populated<(&Position, &mut Movement), With<Prism>>, tuning: Res<Tuning>) {
    for (position, mut movement) in prisms.iter_mut() {
        movement.head_for(position.now, position.now.normalize_or(Vec2::X) * tuning.robots.prism.post_radius);
    }
}

fn hold_mirrors(
    mut prisms: Populated<(&Serial, &mut Prism, &Position, &Mark, &mut Plate)>,
    tuning: Res<Tuning>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.prism;
    // Each mirror's reflection is traced past every other, so their number needs a limit.
    let mut quota = Quota(numbers.max_raised);
    for (_, mut prism, position, mark, mut plate) in prisms.iter_mut().sort_unstable::<&Serial>() {
        let may_raise = if mark.is_set() { false } else { quota.take() };
        prism.seconds_raised = if may_raise { prism.seconds_raised + tuning.tick_seconds() } else { 0.0 };
        let surface = Surface::of_mirror(prism.seconds_raised, tuning.laser.change_warning_seconds);
        if plate.surface == Surface::Rising && surface == Surface::Mirror {
            cues.write(Cue::Act { kind: RobotKind::Prism, act: "raise", at: position.now });
        }
        *plate = Plate {
            surface,
            length: numbers.mirror_length,
            tilt: numbers.tilt_degrees.to_radians(),
            ..Plate::default()
        };
    }
}
