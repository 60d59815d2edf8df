//! The bomber walks at the hero and explodes when it dies, graded as a cannon shot is.
//!
//! Only a marked bomber marks, or the laser would score for a hero who does nothing.

use std::collections::VecDeque;

use super::grunt::Chaser;
use crate::{
    model::{Zone, Zones},
    rules::{
        events::{ChoiceBegan, WaveRestarted},
        prelude::*,
        robots::turn::Turn,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fuses>()
        .track_resource::<Fuses>()
        .add_observer(|_: On<ChoiceBegan>, mut fuses: ResMut<Fuses>| fuses.0.clear())
        .add_observer(|_: On<WaveRestarted>, mut fuses: ResMut<Fuses>| fuses.0.clear());
    app.track_component::<Bomber>().add_systems(Tick, explode.in_set(Turn(RobotKind::Bomber, Step::Aftermath)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser)]
pub(super) struct Bomber;

/// The blasts that have yet to go off, each with its place and whether it marks. Every blast is
/// measured against every body, so only so many go off in a tick.
#[derive(Resource, Clone, Default, Serialize)]
struct Fuses(VecDeque<(Vec2, bool)>);

fn explode(
    tuning: Res<Tuning>,
    mut kills: MessageReader<Kill>,
    mut fuses: ResMut<Fuses>,
    mut bodies: Query<(&Serial, &Position, &mut Health, Option<&mut Mark>)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    let rules = &tuning.robots.bomber;
    let blast = Zones { core_radius: 0.0, halo_width: rules.blast_radius, falloff: tuning.cannon.falloff };
    fuses.0.extend(kills.read().filter(|kill| kill.kind == RobotKind::Bomber).map(|kill| (kill.at, kill.marked)));
    let due = fuses.0.len().min(rules.max_blasts as usize);
    for (at, marks) in fuses.0.drain(..due) {
        cues.write(Cue::Blast { at, radius: rules.blast_radius });
        for (&serial, position, mut health, mark) in &mut bodies {
            let distance = position.now.distance(at);
            if blast.at(distance) == Zone::Clear || !health.can_be_hurt() {
                continue;
            }
            event_log.note_damage(
                serial,
                health.hurt(rules.blast_damage * blast.strength(distance), Cause::Blast),
                Cause::Blast,
            );
            if let Some(mut mark) = mark.filter(|_| marks) {
                event_log.note_mark(serial, mark.renew(blast.at(distance), &tuning));
            }
        }
    }
}
