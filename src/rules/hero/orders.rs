//! The hero's orders hold from tick to tick, except for the presses.

use crate::{intent::Orders, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orders>().track_resource::<Orders>().add_systems(Tick, use_up_presses.in_set(Step::Clock));
}

fn use_up_presses(mut orders: ResMut<Orders>) {
    *orders = orders.held();
}
