//! A hero who is down is a beacon. A partner who stays beside it brings it back for nothing. Otherwise it comes back
//! for a life: after some seconds, or at once if nobody is left flying.

use crate::rules::{
    events::WaveCleared,
    hero::{Lives, Respawner, new_life},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, tend_beacons.in_set(Step::Rescue).run_if(is_anyone_down)).add_observer(rescue_all);
}

/// Beacons stay as they are once the last life is gone.
fn is_anyone_down(lives: Res<Lives>, presences: Query<&Presence>) -> bool {
    lives.0 > 0 && presences.iter().any(|presence| presence.beacon().is_some())
}

fn tend_beacons(
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut respawner: Respawner,
    mut lives: ResMut<Lives>,
    heroes: Heroes<(Entity, &Position, &Loadout)>,
    mut cues: MessageWriter<Cue>,
) {
    let together = &tuning.together;
    let mut taken: Vec<_> = heroes.iter().map(|(_, (_, path, _))| path.now).collect();
    for (seat, presence, (hero, &Position { now: at, .. }, loadout)) in heroes.iter_all() {
        let Some(mut beacon) = presence.beacon() else { continue };
        let rescuer = heroes.iter().find(|(_, (_, path, _))| path.now.distance(at) <= together.rescue_radius);
        // A rescuer may have to dodge, so what it has done is kept. The beacon's own clock waits for it.
        if rescuer.is_some() {
            beacon.rescue += tuning.tick_seconds() / together.rescue_seconds;
        } else {
            beacon.time_left.tick(&tuning);
        }
        respawner.commands.entity(hero).insert(Presence::Down(beacon));

        if let Some((rescuer, _)) = rescuer
            && beacon.rescue >= 1.0
        {
            let life = new_life(at, loadout.shield * together.rescue_shield, &run.setup, &tuning);
            respawner.commands.entity(hero).insert(life);
            cues.write(Cue::Rescued { seat: rescuer, at });
        } else if !beacon.time_left.is_running() || taken.is_empty() {
            let has_another_life = respawner.pay(&mut lives);
            if !has_another_life {
                return;
            }
            let at = respawner.respawn(hero, loadout, &mut taken);
            cues.write(Cue::Entered { seat, at });
        }
    }
}

/// A cleared wave brings everyone back for nothing.
fn rescue_all(
    _: On<WaveCleared>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    heroes: Heroes<(Entity, &Position, &Loadout)>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, presence, (hero, &Position { now: at, .. }, loadout)) in heroes.iter_all() {
        if presence.beacon().is_some() {
            commands.entity(hero).insert(new_life(at, loadout.shield, &run.setup, &tuning));
            cues.write(Cue::Entered { seat, at });
        }
    }
}
