//! A hero's orders hold from tick to tick, except for the presses.

use crate::{intent::Orders, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Orders>().add_systems(Tick, use_up_presses.in_set(Step::Clock));
}

fn use_up_presses(mut all_orders: Query<&mut Orders>) {
    for mut orders in &mut all_orders {
        *orders = orders.without_presses();
    }
}
