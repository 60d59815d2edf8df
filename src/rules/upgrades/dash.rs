//! What a dash does besides: the wake, the decoy and the second wind.

use super::snares::snare;
use crate::{
    model::Upgrade,
    rules::{
        events::{BeamCrossed, ChargeGranted, DashHastened, HeroDashed},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_behind).add_observer(catch_second_wind);
}

fn leave_behind(dash: On<HeroDashed>, mut commands: Commands, tuning: Res<Tuning>, heroes: Heroes<&Loadout>) {
    let HeroDashed { seat, from, direction } = *dash.event();
    let loadout = heroes.get(seat);
    let wake = &loadout.upgrades.wake;
    if wake.is_held() {
        let to = tuning.arena.on_floor(from + direction * loadout.dash.distance, tuning.hero.radius);
        let radius = wake.total(|each| each.radius);
        commands.trigger(snare(seat, Upgrade::Wake, Straight::segment(from, to), radius, wake.seconds));
    }
    let decoy = &loadout.upgrades.decoy;
    if decoy.is_held() {
        let seconds = decoy.total(|each| each.seconds);
        commands.trigger(snare(seat, Upgrade::Decoy, Straight::segment(from, from), decoy.radius, seconds));
    }
}

fn catch_second_wind(crossed: On<BeamCrossed>, mut commands: Commands, heroes: Heroes<&Loadout>) {
    let loadout = heroes.get(crossed.seat);
    let wind = &loadout.upgrades.second_wind;
    let seconds = wind.total(|each| each.refund) * loadout.dash.cooldown_seconds;
    commands.trigger(DashHastened { seat: crossed.seat, seconds });
    commands.trigger(ChargeGranted(wind.total(|each| each.charge)));
}
