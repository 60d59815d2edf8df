//! Nobody can hide by the hub, where the beam is slowest: the floor there heats under a hero, and then flares.
//!
//! A flare burns only heroes. If it burnt robots too, it would be a way to be rid of them without the laser.

use super::{laser::Laser, prelude::*};
use crate::{
    config::Setup,
    model::{Spawning, VentState},
};

pub(super) fn plugin(app: &mut App) {
    let is_venting = |run: Res<Run>| has_vent(&run.setup);
    app.insert_resource(Vent(VentState::Heating(0.0)))
        .track_resource::<Vent>()
        .add_systems(Tick, heat_and_flare.in_set(Step::Vent).run_if(is_venting));
}

#[derive(Resource, Clone, Serialize)]
pub(super) struct Vent(VentState);

impl Vent {
    pub fn state(&self) -> VentState {
        self.0
    }
}

pub(super) fn has_vent(setup: &Setup) -> bool {
    let traits = setup.traits();
    !traits.is_sandbox && traits.spawning != Spawning::Lessons
}

fn heat_and_flare(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    mut vent: ResMut<Vent>,
    mut heroes: Heroes<(&Position, &mut Health)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    let numbers = &tuning.vent;
    // Nothing may hurt a hero who is reading the offers.
    if !laser.power.is_lit() {
        vent.0 = VentState::Heating(0.0);
        return;
    }
    match &mut vent.0 {
        VentState::Heating(heat) => {
            let is_occupied = heroes.iter().any(|(_, (hero, _))| numbers.covers(hero.now));
            let rate = if is_occupied { numbers.heat_seconds.recip() } else { -numbers.cool_seconds.recip() };
            *heat = (*heat + rate * tuning.tick_seconds()).max(0.0);
            if *heat >= 1.0 {
                vent.0 = VentState::Warning(Countdown::new(numbers.warning_seconds));
                cues.write(Cue::VentWarned);
            }
        }
        VentState::Warning(wait) => {
            let is_time = wait.tick(&tuning);
            if is_time {
                vent.0 = VentState::Flaring(Countdown::new(numbers.flare_seconds));
                cues.write(Cue::VentFlared);
            }
        }
        VentState::Flaring(time_left) => {
            for (seat, (hero, mut shield)) in heroes.iter_mut() {
                if numbers.covers(hero.now) {
                    let lost = shield.hurt(numbers.damage * tuning.tick_seconds(), Cause::Vent);
                    event_log.add_damage(seat.into(), lost, Cause::Vent, None);
                }
            }
            let is_over = time_left.tick(&tuning);
            if is_over {
                vent.0 = VentState::Heating(numbers.heat_kept);
            }
        }
    }
}
