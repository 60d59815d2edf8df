//! The bulwark holds a shield towards the hub. The beam stops on it, leaving a safe shadow, until
//! the shield melts.

use super::grunt::Chaser;
use crate::{
    model::{Plate, Surface},
    rules::{
        prelude::*,
        robots::turn::{Quota, Turn},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Bulwark>().add_systems(Tick, hold_shield.in_set(Turn(RobotKind::Bulwark, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser, Plate)]
pub(super) struct Bulwark {
    /// How much of the shield has melted, from 0 to 1.
    melted: f32,
}

fn hold_shield(
    mut bulwarks: Populated<(&Serial, &mut Bulwark, &Position, &Mark, &mut Plate)>,
    tuning: Res<Tuning>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.bulwark;
    let mut quota = Quota(numbers.max_raised);
    for (_, mut bulwark, position, mark, mut plate) in bulwarks.iter_mut().sort_unstable::<&Serial>() {
        let rate = if mark.is_set() { numbers.marked_melt_rate } else { 1.0 };
        bulwark.melted += plate.struck * rate * tuning.tick_seconds() / numbers.melt_seconds;
        let is_raised = if bulwark.melted < 1.0 { quota.take() } else { false };
        let surface = if is_raised { Surface::Shield } else { Surface::Down };
        if plate.surface == Surface::Shield && surface == Surface::Down {
            cues.write(Cue::Act { kind: RobotKind::Bulwark, act: "melt", at: position.now });
        }
        *plate = Plate { surface, length: numbers.shield_length, offset: numbers.shield_offset, ..Plate::default() };
    }
}
