//! A robot whose quarry lies behind a fixture takes the way round. `model/routes.rs` finds that way.

use crate::{
    model::{Floor, Routes},
    rules::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, route_robots.in_set(Step::Route).run_if(|deck: Res<Deck>| deck.has_solids()));
}

/// What is kept here follows from the deck and the quarries alone, so a copy of the run that starts without it goes the
/// same way. It is kept only because a flood costs as much as a tick.
#[derive(Default)]
struct Known {
    floor: Option<Floor>,
    /// The routes that were used in the latest tick, each with its quarry.
    routes: Vec<(Vec2, Routes)>,
    earlier: Vec<(Vec2, Routes)>,
}

fn route_robots(
    tuning: Res<Tuning>,
    deck: Res<Deck>,
    mut robots: Query<(&Position, &mut Movement), With<Robot>>,
    mut known: Local<Known>,
) {
    let Known { floor, routes, earlier } = &mut *known;
    if floor.as_ref().is_some_and(|floor| !floor.is_of(&deck, &tuning.arena)) {
        *floor = None;
        routes.clear();
    }
    let floor = floor.get_or_insert_with(|| Floor::new(&deck, &tuning.arena));
    earlier.clear();
    earlier.append(routes);

    for (position, mut movement) in &mut robots {
        let Some(quarry) = movement.quarry() else { continue };
        let place = match routes.iter().position(|&(known, _)| known == quarry) {
            Some(place) => place,
            None => {
                let Some(goal) = floor.square_of_goal(quarry) else { continue };
                let kept = earlier.iter().position(|(_, routes)| routes.goal() == goal);
                routes.push((quarry, kept.map_or_else(|| floor.routes_to(goal), |place| earlier.swap_remove(place).1)));
                routes.len() - 1
            }
        };
        if let Some(waypoint) = floor.waypoint(&routes[place].1, position.now) {
            movement.steer((waypoint - position.now).normalize_or_zero());
        }
    }
}
