//! Most upgrades lay snares: segments on the floor that mark and brand robots, by the same distance to a segment
//! that the beam kills by.

use crate::{
    model::{Role, Upgrade},
    rules::{bodies::Brands, events::SnareLaid, prelude::*},
    snapshot::Snare,
};

/// A snare that strikes at once still lasts this long, so that it can be seen.
pub(super) const FLASH_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Snares>()
        .track_resource::<Snares>()
        .add_systems(Tick, spring_snares.in_set(Step::Snare).in_set(Upgraded))
        .configure_sets(Tick, Upgraded.run_if(is_upgraded))
        .add_observer(keep_snare);
}

/// The systems that a run with no upgrade can skip.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Upgraded;

fn is_upgraded(tuning: Res<Tuning>, snares: Res<Snares>) -> bool {
    !snares.is_empty() || tuning.upgrades.held().next().is_some()
}

/// The oldest comes first.
#[derive(Resource, Clone, Default, Deref, Serialize)]
pub(crate) struct Snares(Vec<Snare>);

impl Snares {
    /// Where robots believe the hero to be, if they are fooled.
    pub fn decoy(&self) -> Option<Vec2> {
        self.0.iter().rfind(|snare| snare.upgrade == Upgrade::Decoy).map(|snare| snare.ends[0])
    }
}

pub(super) fn snare(upgrade: Upgrade, line: Straight, radius: f32, seconds: f32) -> SnareLaid {
    SnareLaid(Snare { upgrade, ends: [line.start().into(), line.end().into()], radius, life: Countdown::new(seconds) })
}

fn keep_snare(laid: On<SnareLaid>, tuning: Res<Tuning>, mut snares: ResMut<Snares>) {
    snares.0.push(laid.0);
    let spare = snares.len().saturating_sub(tuning.upgrades.max_snares as usize);
    snares.0.drain(..spare);
}

/// Bosses are left out, since a bite uses up a mark and a snare would renew it in every tick.
fn spring_snares(
    tuning: Res<Tuning>,
    mut snares: ResMut<Snares>,
    mut robots: Query<(&Robot, &Serial, &Position, &mut Mark, &mut Brands)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    snares.0.retain(|snare| snare.life.is_running());
    for snare in &mut snares.0 {
        snare.life.tick(&tuning);
        let line = snare.line();
        for (robot, &serial, position, mut mark, mut brands) in &mut robots {
            if robot.kind.role() == Role::Troop
                && line.distance(position.now) <= snare.radius + tuning.body(robot.kind).radius
            {
                cues.write_batch(brands.add(snare.upgrade).then_some(Cue::Snared(position.now)));
                event_log.note_mark(serial, mark.renew_for(tuning.upgrades.mark_seconds));
            }
        }
    }
}
