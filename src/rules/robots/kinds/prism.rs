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
        .track_component::<Reflector>()
        .add_systems(Tick, take_post.in_set(Turn(RobotKind::Prism, Step::Behave)))
        .add_systems(Tick, hold_mirrors.in_set(Turn(RobotKind::Prism, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Reflector)]
pub(super) struct Prism;

/// Any robot that holds a prism's mirror.
#[derive(Component, Clone, Default, Serialize)]
#[require(Plate)]
pub(super) struct Reflector {
    /// The mirror is previewed for a while before it reflects.
    seconds_raised: f32,
}

fn take_post(mut prisms: Populated<(&Position, &mut Movement), With<Prism>>, tuning: Res<Tuning>) {
    for (position, mut movement) in prisms.iter_mut() {
        movement.head_for(position.now, position.now.normalize_or(Vec2::X) * tuning.robots.prism.post_radius);
    }
}

fn hold_mirrors(
    mut holders: Populated<(&Serial, &mut Reflector, &Position, &Mark, &mut Plate)>,
    tuning: Res<Tuning>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.prism;
    // Each mirror's reflection is traced past every other, so their number needs a limit.
    let mut quota = Quota(numbers.max_raised);
    for (_, mut reflector, position, mark, mut plate) in holders.iter_mut().sort_unstable::<&Serial>() {
        let may_raise = if mark.is_set() { false } else { quota.take() };
        reflector.seconds_raised = if may_raise { reflector.seconds_raised + tuning.tick_seconds() } else { 0.0 };
        let surface = match reflector.seconds_raised {
            0.0 => Surface::Down,
            seconds if seconds <= tuning.laser.change_warning_seconds => Surface::Rising,
            _ => Surface::Mirror,
        };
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
