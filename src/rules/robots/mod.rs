//! Robots: how they enter, walk, crowd and die, and what each kind does.

mod arrivals;
mod attacks;
mod boss;
mod deaths;
mod kinds;
mod overtime;
mod refill;
mod routing;
mod separation;
mod spawner;
mod targets;
mod turn;
mod walking;
mod withdrawal;

pub(super) use attacks::Attacks;
use bevy_app::App;
pub(super) use boss::Boss;
pub(super) use spawner::{Rng, spawn_robot, standing_place};
pub(super) use walking::Held;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((turn::plugin, kinds::plugin, separation::plugin, walking::plugin, boss::plugin));
    app.add_plugins((
        attacks::plugin,
        routing::plugin,
        deaths::plugin,
        spawner::plugin,
        arrivals::plugin,
        refill::plugin,
        overtime::plugin,
        withdrawal::plugin,
    ));
}
