//! A mode with no waves keeps its number of grunts constant.

use super::{arrivals::land_arrivals, spawner::Spawner};
use crate::{model::Spawning, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    let is_refilled = |run: Res<Run>| run.setup.traits().spawning == Spawning::Refill;
    app.init_resource::<Quota>().track_resource::<Quota>();
    app.add_systems(Tick, refill.in_set(Step::Spawn).after(land_arrivals).run_if(is_refilled));
}

/// How many robots were wanted in the tick before.
#[derive(Resource, Clone, Default, Serialize)]
struct Quota(usize);

fn refill(
    tuning: Res<Tuning>,
    robots: Query<(Entity, &Serial), With<Robot>>,
    mut spawner: Spawner,
    mut quota: ResMut<Quota>,
) {
    /// This bounds the search when a huge kill radius leaves hardly any floor. The rest wait a tick.
    const DRAWS: u32 = 64;
    let wanted = tuning.lab.robots as usize;
    // Only a lowered number removes any, so that a test can place robots of its own.
    if wanted < std::mem::replace(&mut quota.0, wanted) {
        robots.iter().sort::<&Serial>().skip(wanted).for_each(|(robot, _)| spawner.commands.entity(robot).despawn());
    }
    for _ in robots.iter().len()..wanted {
        if !(0..DRAWS).any(|_| spawner.drop_anywhere(RobotKind::Grunt)) {
            return;
        }
    }
}
