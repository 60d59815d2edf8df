//! The lab keeps its number of grunts constant.

use super::{
    arrivals::{Spawner, land_arrivals},
    prelude::*,
    setup::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, refill_lab.in_set(Step::Spawn).after(land_arrivals));
}

fn refill_lab(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    robots: Query<(Entity, &Serial), With<Robot>>,
    mut spawner: Spawner,
    mut wanted_before: Local<usize>,
) {
    /// Bounds the search when a huge kill radius leaves hardly any floor; the rest wait a tick.
    const DRAWS: u32 = 64;
    if run.setup.mode != Mode::Lab {
        return;
    }
    let wanted = tuning.lab.robots as usize;
    // Only a lowered number removes any, so that a test can place robots of its own.
    if wanted < std::mem::replace(&mut *wanted_before, wanted) && run.ticks > 0 {
        robots.iter().sort::<&Serial>().skip(wanted).for_each(|(robot, _)| commands.entity(robot).despawn());
    }
    for _ in robots.iter().len()..wanted {
        if !(0..DRAWS).any(|_| spawner.drop_anywhere(RobotKind::Grunt)) {
            return;
        }
    }
}
