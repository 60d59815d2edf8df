//! What the heroes and the robots are made of. Many rules act on a body, so these components keep
//! their state to themselves and change only through their own methods.

mod health;
mod heroes;
mod identity;
mod mark;
mod movement;

use bevy_app::App;
pub(super) use health::{Blow, Burn, Guard, Health};
pub(super) use heroes::{Heroes, Seats};
pub(super) use identity::{Arrival, Hero, Robot, RobotOrArrival, Serials};
pub(super) use mark::Mark;
pub(super) use movement::Movement;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((identity::plugin, health::plugin, mark::plugin, movement::plugin));
}
