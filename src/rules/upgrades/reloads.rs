//! The clocks of the upgrades that work only now and then.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_upgraded = |loadouts: Query<&Loadout>| loadouts.iter().any(|loadout| loadout.is_upgraded);
    app.track_component::<Reloads>()
        .configure_sets(Tick, Upgraded.run_if(is_upgraded))
        .add_systems(Tick, run_down.in_set(Step::RunDown).in_set(Upgraded));
}

/// The systems that a run with no upgrade can skip.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Upgraded;

/// A hero's time until each can work again.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Reloads {
    pub(super) rail: Countdown,
    pub(super) harpoon: Countdown,
    pub(super) web: Countdown,
    pub(super) pyre: Countdown,
    pub(super) discharge: Countdown,
    pub(super) cinders: Countdown,
    pub(super) storm: Countdown,
    pub(super) sentry_shot: Countdown,
    pub(super) bastion: Countdown,
    /// The upgrades that work for all of a graze are heard this often.
    pub(super) graze_beat: Countdown,
    /// This one is the time for which a parry still lasts.
    pub(super) parry: Countdown,
}

fn run_down(tuning: Res<Tuning>, mut all: Query<&mut Reloads>) {
    for reloads in &mut all {
        let Reloads { rail, harpoon, web, pyre, discharge, cinders, storm, sentry_shot, bastion, graze_beat, parry } =
            reloads.into_inner();
        for clock in [rail, harpoon, web, pyre, discharge, cinders, storm, sentry_shot, bastion, graze_beat, parry] {
            clock.tick(&tuning);
        }
    }
}
