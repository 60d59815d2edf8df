//! The mite comes in swarms. It never walls a hero in: an unmarked one bursts on it for a little of its shield, and a
//! marked one lets it through.

use super::grunt::Chaser;
use crate::rules::{bodies::Blow, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Mite>().add_systems(Tick, sting.in_set(Step::Sting));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser)]
pub(super) struct Mite;

/// Every sting takes the same, so the order of the query makes no difference.
fn sting(
    mut mites: Populated<(&Robot, &Position, &Mark, &mut Health), With<Mite>>,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut heroes: Heroes<(&Position, &mut Health)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    let damage = tuning.robots.mite.sting * tuning.touch.damage * run.setup.handicap(&tuning).touch_damage;
    for (seat, (hero, mut shield)) in heroes.iter_mut() {
        if !shield.can_be_hurt() {
            continue;
        }
        for (robot, mite, mark, mut health) in mites.iter_mut() {
            let reach = tuning.hero.radius + tuning.body(RobotKind::Mite).radius * robot.variant.size;
            if mite.comes_within(hero, reach) && !mark.is_set() && health.is_alive() {
                health.kill(Blow { cause: Cause::Robot, time: 1.0, beam: None });
                let lost = shield.hurt(damage, Cause::Robot);
                event_log.add_damage(seat.into(), lost, Cause::Robot, None);
                cues.write(Cue::Act { kind: RobotKind::Mite, act: "sting", at: mite.now });
            }
        }
    }
}
