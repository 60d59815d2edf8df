//! What all bosses have: armour that the laser bites when marked, phases, and a final blast.

use crate::rules::{
    bodies::Blow,
    events::{BossFell, BossPhaseEnded},
    prelude::*,
    waves::Waves,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Armoured>()
        .add_systems(Tick, (bite_armour, follow_boss).chain().in_set(Step::Bosses).in_set(BossFight));
    app.configure_sets(Tick, BossFight.run_if(any_with_component::<Armoured>));
}

/// The systems that a tick with no boss can skip. Merely starting a system is much of what it costs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BossFight;

/// Bosses and their parts have this.
#[derive(Component, Clone, Serialize)]
pub(super) struct Armoured;

fn bite_armour(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut robots: Query<(&Serial, &Position, &mut Health, &mut Mark), With<Armoured>>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    for (&serial, path, mut health, mut mark) in &mut robots {
        if let Some(seat) = mark.owner()
            && health.can_be_hurt()
            && beams.first_contact(serial, path, tuning.laser.kill_radius).is_some()
        {
            let lost = health.hurt(tuning.boss.bite, Cause::Laser);
            event_log.add_damage(serial, lost, Cause::Laser, Some(seat));
            // A fatal bite leaves the mark, which is what makes the kill score.
            if health.is_alive() {
                mark.clear();
            }
            cues.write(Cue::Bitten { seat, at: path.now });
        }
    }
}

fn follow_boss(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    mut robots: Query<(&Serial, &Robot, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(kind) = waves.design.boss else {
        return;
    };
    let bosses = robots.iter().filter(|(_, robot, _)| robot.kind == kind);
    let Some((.., health)) = bosses.min_by_key(|&(&serial, ..)| serial) else {
        return;
    };
    let phases_of_health = health.points() * waves.phases() as f32 / tuning.body(kind).health;
    let phases_to_come = waves.phases() - waves.phase - 1;
    if !health.is_alive() {
        let blast = Blow { cause: Cause::Blast, time: 1.0, beam: None };
        for (.., mut health) in &mut robots {
            health.kill(blast);
        }
        commands.trigger(BossFell);
    } else if phases_to_come > 0 && phases_of_health <= phases_to_come as f32 {
        commands.trigger(BossPhaseEnded);
        cues.write(Cue::BossPhase);
    }
}
