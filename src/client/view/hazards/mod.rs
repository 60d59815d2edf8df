//! What kills and what is about to, drawn from the very shapes and numbers that the kill zone uses.

mod attacks;
mod beams;
mod forecast;
mod shapes;
mod vent;
mod warnings;

use bevy::prelude::*;
pub(super) use shapes::{VisibleBeam, arms_in, is_laser_on, lit_beams, visible_part};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((forecast::plugin, warnings::plugin, attacks::plugin, beams::plugin, vent::plugin));
}
