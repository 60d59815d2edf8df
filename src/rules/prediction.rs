//! A run that predicts another lets no hero die, since a death that was shown could not be taken back.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, spare_heroes.in_set(Step::Spare).run_if(resource_exists::<IsPrediction>));
}

/// This belongs to a world and not to the run in it, so no copy of the run has it.
#[derive(Resource)]
pub(super) struct IsPrediction;

fn spare_heroes(mut heroes: Heroes<&mut Health>) {
    for (_, mut shield) in heroes.iter_mut() {
        if !shield.is_alive() {
            *shield = Health::new(f32::MIN_POSITIVE, shield.guard());
        }
    }
}
