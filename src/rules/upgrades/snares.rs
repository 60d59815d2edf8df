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

fn is_upgraded(loadouts: Query<&Loadout>, snares: Res<Snares>) -> bool {
    !snares.is_empty() || loadouts.iter().any(|loadout| loadout.upgrades.held().next().is_some())
}

/// Every hero's snares. The oldest comes first.
#[derive(Resource, Clone, Default, Deref, Serialize)]
pub(crate) struct Snares(Vec<Snare>);

impl Snares {
    /// Where the robots that hunt this seat's hero believe it to be, if they are fooled.
    pub fn decoy(&self, seat: Seat) -> Option<Vec2> {
        let latest = self.0.iter().rfind(|snare| snare.upgrade == Upgrade::Decoy && snare.seat == seat)?;
        Some(latest.ends[0])
    }
}

pub(super) fn snare(seat: Seat, upgrade: Upgrade, line: Straight, radius: f32, seconds: f32) -> SnareLaid {
    let ends = [line.start().into(), line.end().into()];
    SnareLaid(Snare { upgrade, ends, radius, life: Countdown::new(seconds), seat })
}

/// The limit is for each hero, so that one cannot crowd out another's snares.
fn keep_snare(laid: On<SnareLaid>, tuning: Res<Tuning>, mut snares: ResMut<Snares>) {
    let SnareLaid(new) = *laid.event();
    snares.0.push(new);
    let owned = snares.iter().filter(|snare| snare.seat == new.seat).count();
    for _ in tuning.upgrades.max_snares as usize..owned {
        if let Some(oldest) = snares.iter().position(|snare| snare.seat == new.seat) {
            snares.0.remove(oldest);
        }
    }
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
            let is_caught = robot.kind.role() == Role::Troop
                && line.distance(position.now) <= snare.radius + tuning.body(robot.kind).radius;
            if !is_caught {
                continue;
            }
            let is_new_brand = brands.add(snare.upgrade);
            if is_new_brand {
                cues.write(Cue::Snared { seat: snare.seat, at: position.now });
            }
            let is_new_mark = mark.renew(snare.seat, tuning.upgrades.mark_seconds);
            if is_new_mark {
                event_log.add_mark(serial, tuning.upgrades.mark_seconds, snare.seat);
            }
        }
    }
}
