//! Grazing the halo ahead of an arm charges a meter, and a full meter reverses the laser.

use std::f32::consts::PI;

use crate::{
    config::campaign::Verb,
    intent::Orders,
    model::{LitBeam, Ship, Zone},
    rules::{
        events::{ChargeGranted, ChargeTaken, ReverseCalled},
        laser::Laser,
        prelude::*,
        waves::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Charge>()
        .track_resource::<Charge>()
        .track_component::<Graze>()
        .add_systems(Tick, (graze, call_reverse.run_if(is_fighting)).chain().in_set(Step::Graze))
        .add_observer(take_grant)
        .add_observer(|_: On<ChargeTaken>, mut meter: ResMut<Charge>| meter.0 = 0.0);
}

/// The reverse meter, from 0 to 1. There is one laser, so all heroes fill and spend the same meter.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Charge(pub f32);

/// For how many seconds a hero has grazed without a break.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Graze(f32);

impl Graze {
    pub fn is_grazing(&self) -> bool {
        self.0 > 0.0
    }
}

impl Charge {
    fn add(&mut self, charge: f32, cues: &mut MessageWriter<Cue>) {
        if self.0 < 1.0 && self.0 + charge >= 1.0 {
            cues.write(Cue::Charged);
        }
        self.0 = (self.0 + charge).min(1.0);
    }
}

fn graze(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    beams: Res<Beams>,
    mut meter: ResMut<Charge>,
    mut heroes: Heroes<(&mut Graze, &Loadout, &Position, &Health)>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (mut graze, loadout, &Position { now: at, .. }, health)) in heroes.iter_mut() {
        let seconds_before = std::mem::take(&mut graze.0);
        // Charge is paid for in shield, so there is none while nothing can hurt.
        if !health.can_be_hurt() || !laser.power.is_lit() {
            continue;
        }
        let approaching = laser.arms.iter().filter(|arm| arm.pulse.is_lit() && arm.radians_until(at) < PI);
        let distances = approaching.map(|arm| LitBeam::of_arm(arm, &tuning).graded_distance(at));
        let from_arm = distances.fold(f32::INFINITY, f32::min);
        // In a shield's shadow the arm is near but its beam is not.
        if let Zone::Halo { depth } = tuning.laser.zones().at(from_arm.max(beams.distance(at))) {
            graze.0 = seconds_before + tuning.tick_seconds();
            // A fast beam brushes everyone as it passes, and that must not charge the meter of a hero who shuns it.
            let warmth = graze.0 / tuning.reverse.warm_up_seconds.max(graze.0);
            let rate = loadout.graze_rate * warmth * depth * at.length() / tuning.arena.radius;
            let charge = rate * tuning.tick_seconds();
            if loadout.ship == Ship::Anvil && seconds_before == 0.0 {
                cues.write(Cue::Worked { seat, gear: Ship::Anvil.into(), at });
            }
            meter.add(charge, &mut cues);
            cues.write(Cue::Grazed { seat, charge });
        }
    }
}

fn take_grant(grant: On<ChargeGranted>, mut meter: ResMut<Charge>, mut cues: MessageWriter<Cue>) {
    meter.add(grant.0, &mut cues);
}

fn call_reverse(
    mut commands: Commands,
    laser: Res<Laser>,
    waves: Res<Waves>,
    heroes: Heroes<&Orders>,
    mut meter: ResMut<Charge>,
    mut cues: MessageWriter<Cue>,
) {
    if meter.0 < 1.0 || laser.reversing.is_running() || !waves.allows(Verb::Reverse) {
        return;
    }
    if let Some((seat, _)) = heroes.iter().find(|(_, orders)| orders.reverse) {
        meter.0 = 0.0;
        commands.trigger(ReverseCalled);
        cues.write(Cue::ReverseCalled { seat });
    }
}
