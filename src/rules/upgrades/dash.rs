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

fn leave_behind(dash: On<HeroDashed>, mut commands: Commands, tuning: Res<Tuning>) {
    let (wake, decoy) = (&tuning.upgrades.wake, &tuning.upgrades.decoy);
    if wake.is_held() {
        let to = tuning.arena.on_floor(dash.from + dash.direction * tuning.dash.distance, tuning.hero.radius);
        commands.trigger(snare(
            Upgrade::Wake,
            Straight::segment(dash.from, to),
            wake.total(|each| each.radius),
            wake.seconds,
        ));
    }
    if decoy.is_held() {
        let spot = Straight::segment(dash.from, dash.from);
        commands.trigger(snare(Upgrade::Decoy, spot, decoy.radius, decoy.total(|each| each.seconds)));
    }
}

fn catch_second_wind(_: On<BeamCrossed>, mut commands: Commands, tuning: Res<Tuning>) {
    let wind = &tuning.upgrades.second_wind;
    commands.trigger(DashHastened(wind.total(|each| each.refund) * tuning.dash.cooldown_seconds));
    commands.trigger(ChargeGranted(wind.total(|each| each.charge)));
}
