//! Keeps the numbers in force in step with the config and the upgrades that were chosen.

use crate::{
    model::Upgrade,
    rules::{events::ChoiceEnded, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().track_resource::<Chosen>().copy_resource::<Configured>().add_observer(take_upgrade);
}

/// The config as it was given.
#[derive(Resource, Clone)]
pub(crate) struct Configured(pub Tuning);

/// An upgrade is here once for each level that was gained.
#[derive(Resource, Clone, Default, Serialize)]
struct Chosen(Vec<Upgrade>);

pub(crate) fn refit(world: &mut World) {
    let (configured, chosen) = (&world.resource::<Configured>().0, &world.resource::<Chosen>().0);
    let setup = &world.resource::<Run>().setup;
    *world.resource_mut() = configured.fitted(setup.mode, setup.ship, setup.rung, chosen);
}

/// The config's own level is the least that can be held.
pub(crate) fn set_level(world: &mut World, upgrade: Upgrade, level: u32) {
    let gained = level.saturating_sub(world.resource::<Configured>().0.upgrades.level(upgrade));
    let mut chosen = world.resource_mut::<Chosen>();
    chosen.0.retain(|&other| other != upgrade);
    chosen.0.extend(std::iter::repeat_n(upgrade, gained as usize));
    refit(world);
}

fn take_upgrade(choice: On<ChoiceEnded>, mut commands: Commands, mut chosen: ResMut<Chosen>) {
    chosen.0.extend(choice.0);
    commands.queue(refit);
}
