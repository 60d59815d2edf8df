//! The bomber walks at the hero and explodes when it dies, graded as a cannon shot is.
//!
//! Only a marked bomber marks, or the laser would score for a hero who does nothing. A blast spares bosses, which
//! die only by their own mechanics.

use std::collections::VecDeque;

use super::grunt::Chaser;
use crate::{
    model::Zone,
    rules::{
        events::{BomberExploded, ChoiceBegan, WaveRestarted},
        prelude::*,
        robots::{boss::Armoured, turn::Turn},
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

/// The blasts that have yet to go off. Every blast is measured against every body, so only so many go off in a tick.
#[derive(Resource, Clone, Default, Serialize)]
struct Fuses(VecDeque<Fuse>);

#[derive(Clone, Copy, Serialize)]
struct Fuse {
    at: Vec2,
    /// Whose mark the blast passes on, if the bomber had one.
    marked_by: Option<Seat>,
}

fn explode(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut kills: MessageReader<Kill>,
    mut fuses: ResMut<Fuses>,
    mut bodies: Query<(&Serial, &Position, &mut Health, Option<&mut Mark>), Without<Armoured>>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    for kill in kills.read().filter(|kill| kill.kind == RobotKind::Bomber) {
        fuses.0.push_back(Fuse { at: kill.at, marked_by: kill.marked_by });
    }
    let bomber = &tuning.robots.bomber;
    let blast = tuning.blast_zones();
    let due = fuses.0.len().min(bomber.max_blasts as usize);
    for Fuse { at, marked_by } in fuses.0.drain(..due) {
        cues.write(Cue::Blast { at, radius: bomber.blast_radius });
        commands.trigger(BomberExploded(at));
        for (&serial, position, mut health, mark) in &mut bodies {
            let distance = position.now.distance(at);
            if blast.at(distance) == Zone::Clear || !health.can_be_hurt() {
                continue;
            }
            let lost = health.hurt(bomber.blast_damage * blast.strength(distance), Cause::Blast);
            event_log.add_damage(serial, lost, Cause::Blast, None);
            if let Some(seat) = marked_by
                && let Some(mut mark) = mark
            {
                let seconds = tuning.mark.seconds_for(blast.at(distance));
                let is_new = mark.renew(seat, seconds);
                if is_new {
                    event_log.add_mark(serial, seconds, seat);
                }
            }
        }
    }
}
