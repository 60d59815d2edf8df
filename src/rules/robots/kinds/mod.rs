//! A file for each kind of robot, with a `plugin` and a component of the kind's name. A boss's parts are in its file.

mod bomber;
mod bulwark;
mod crown;
mod grunt;
mod mason;
mod mite;
mod prism;
mod serpent;
mod skitter;
mod sniper;
mod strider;
mod twins;
mod wake_rider;
mod warden;
mod winder;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((grunt::plugin, skitter::plugin, wake_rider::plugin, bomber::plugin, sniper::plugin));
    app.add_plugins((bulwark::plugin, prism::plugin, winder::plugin, mite::plugin));
    app.add_plugins((warden::plugin, twins::plugin, strider::plugin, serpent::plugin, mason::plugin, crown::plugin));
}

/// Spawns `body` together with the component that makes it behave as `kind`.
pub(super) fn spawn<'a>(commands: &'a mut Commands, kind: RobotKind, body: impl Bundle) -> EntityCommands<'a> {
    match kind {
        RobotKind::Grunt => commands.spawn((body, grunt::Grunt)),
        RobotKind::Skitter => commands.spawn((body, skitter::Skitter)),
        RobotKind::WakeRider => commands.spawn((body, wake_rider::WakeRider::default())),
        RobotKind::Bomber => commands.spawn((body, bomber::Bomber)),
        RobotKind::Sniper => commands.spawn((body, sniper::Sniper::default())),
        RobotKind::Bulwark => commands.spawn((body, bulwark::Bulwark::default())),
        RobotKind::Prism => commands.spawn((body, prism::Prism::default())),
        RobotKind::Winder => commands.spawn((body, winder::Winder::default())),
        RobotKind::Warden => commands.spawn((body, warden::Warden::default())),
        RobotKind::Strider => commands.spawn((body, strider::Strider::default())),
        RobotKind::Crown => commands.spawn((body, crown::Crown::default())),
        RobotKind::Mirror => commands.spawn((body, crown::Mirror::default())),
        RobotKind::Mite => commands.spawn((body, mite::Mite)),
        RobotKind::Twins => commands.spawn((body, twins::Twins::default())),
        RobotKind::Twin => commands.spawn((body, twins::Twin)),
        RobotKind::Leg => commands.spawn((body, strider::Leg)),
        RobotKind::Serpent => commands.spawn((body, serpent::Serpent::default())),
        RobotKind::Link => commands.spawn((body, serpent::Link)),
        RobotKind::Mason => commands.spawn((body, mason::Mason::default())),
    }
}
