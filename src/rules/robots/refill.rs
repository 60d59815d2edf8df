//! A mode with no waves keeps its number of grunts constant.

use super::{arrivals::land_arrivals, spawner::Spawner};
use crate::{model::Spawning, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    let is_refilled = |run: Res<Run>| run.setup.traits().spawning == Spawning::Refill;
    app.init_resource::<WantedBefore>().track_resource::<WantedBefore>();
    app.add_systems(Tick, refill.in_set(Step::Spawn).after(land_arrivals).run_if(is_refilled));
}

/// How many robots were wanted in the tick before.
#[derive(Resource, Clone, Default, Serialize)]
struct WantedBefore(usize);

fn refill(
    tuning: Res<Tuning>,
    robots: Query<(Entity, &Serial), With<Robot>>,
    mut spawner: Spawner,
    mut wanted_before: ResMut<WantedBefore>,
) {
    /// This bounds the search when a huge kill radius leaves hardly any floor. The rest wait a tick.
    const DRAWS: u32 = 64;
    let wanted = tuning.lab.robots as usize;
    // Only a lowered number removes any, so that a test can place robots of its own.
    if wanted < wanted_before.0 {
        for (robot, _) in robots.iter().sort::<&Serial>().skip(wanted) {
            spawner.commands.entity(robot).despawn();
        }
    }
    wanted_before.0 = wanted;
    for _ in robots.iter().len()..wanted {
        let has_landed = (0..DRAWS).any(|_| spawner.drop_anywhere(Robot::plain(RobotKind::Grunt)));
        if !has_landed {
            return;
        }
    }
}
