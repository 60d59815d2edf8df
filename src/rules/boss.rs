//! What all bosses share: armour that the laser bites when marked, phases, and a final blast.

use super::{arrivals::Arrival, beams::Beams, prelude::*, waves::Waves};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (bite_armour, follow_boss).chain().in_set(Step::Bosses));
}

/// On bosses and their parts.
#[derive(Component)]
pub(super) struct Armoured;

fn bite_armour(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut robots: Query<(Entity, &Position, &mut Health, &mut Mark), With<Armoured>>,
    mut cues: MessageWriter<Cue>,
) {
    let radius = tuning.laser.kill_radius;
    for (entity, path, mut health, mut mark) in &mut robots {
        let mut harmful = beams.near(path, radius).filter(|beam| !beam.spares.contains(&Some(entity)));
        if mark.is_set() && health.can_be_hurt() && harmful.any(|beam| beam.first_contact(path, radius).is_some()) {
            health.hurt(tuning.boss.bite, Cause::Laser);
            // A fatal bite leaves the mark, which is what makes the kill score.
            if health.fatal.is_none() {
                *mark = Mark::default();
            }
            cues.write(Cue::Bitten(path.now));
        }
    }
}

fn follow_boss(
    mut commands: Commands,
    (tuning, run): (Res<Tuning>, Res<Run>),
    mut waves: ResMut<Waves>,
    mut laser: ResMut<Laser>,
    mut robots: Query<(&Robot, &mut Health)>,
    arrivals: Query<Entity, With<Arrival>>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(kind) = waves.wave.boss else {
        return;
    };
    let Some((_, health)) = robots.iter().find(|(robot, _)| robot.kind == kind) else {
        return;
    };
    let phases_left = health.points * waves.phases() as f32 / tuning.body(kind).health;
    if health.fatal.is_some() {
        waves.send_no_more();
        robots.iter_mut().for_each(|(_, mut health)| health.destroy(Cause::Blast));
        arrivals.iter().for_each(|arrival| commands.entity(arrival).despawn());
    } else if let Some(pattern) = waves.wave.later_phases.get(waves.phase)
        && phases_left <= (waves.phases() - waves.phase - 1) as f32
    {
        if laser.announce(run.setup.campaign.pattern(pattern), waves.wave.laser_speed, &tuning) {
            cues.write(Cue::PatternAnnounced);
        }
        waves.begin_next_phase();
        cues.write(Cue::BossPhase);
    }
}
