//! Keeps the numbers in force, and each hero's loadout, in step with the config, the wave and the upgrades.

use crate::{
    config::Config,
    model::Upgrade,
    rules::{
        events::{UpgradeTaken, WaveEnded},
        prelude::*,
        waves::director::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Chosen>().copy_resource::<Configured>().add_observer(take_upgrade);
    app.add_observer(|_: On<WaveEnded>, mut commands: Commands| commands.queue(refit));
}

/// The config as it was given.
#[derive(Resource, Clone)]
pub(crate) struct Configured(pub Config);

/// The upgrades that a hero has gained in play, each once for each level.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Chosen(pub Vec<Upgrade>);

pub(crate) fn refit(world: &mut World) {
    let (configured, _) = world.resource::<Configured>().0.scaled(&world.resource::<Waves>().design.scale);
    let mut loadouts = Vec::new();
    for (mut loadout, chosen) in world.query::<(&mut Loadout, &Chosen)>().iter_mut(world) {
        *loadout = Loadout::new(&configured, loadout.ship, &chosen.0);
        loadouts.push(loadout.clone());
    }
    let setup = &world.resource::<Run>().setup;
    let in_force = configured.in_force(setup.mode, setup.rung, &loadouts);
    *world.resource_mut() = in_force;
}

/// The config's own level is the least that can be held.
pub(crate) fn set_level(world: &mut World, hero: Entity, upgrade: Upgrade, level: u32) {
    let gained = level.saturating_sub(world.resource::<Configured>().0.tuning.upgrades.starting_level(upgrade));
    if let Some(mut chosen) = world.get_mut::<Chosen>(hero) {
        chosen.0.retain(|&other| other != upgrade);
        chosen.0.extend(std::iter::repeat_n(upgrade, gained as usize));
    }
    refit(world);
}

fn take_upgrade(taken: On<UpgradeTaken>, mut commands: Commands, mut heroes: Heroes<&mut Chosen>) {
    heroes.get_mut(taken.seat).0.push(taken.upgrade);
    commands.queue(refit);
}
