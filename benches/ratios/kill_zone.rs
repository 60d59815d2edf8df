//! The real kill-zone system against parry2d, on the same robots and the same sweeps.

use std::f32::consts::TAU;

use doomsweep::{geometry::Point, unsupported::KillZoneRig};
use parry2d::{
    bounding_volume::{Aabb, BoundingVolume},
    math::{Pose, Vector},
    query::{NonlinearRigidMotion, cast_shapes_nonlinear},
    shape::{Ball, Segment},
};

use crate::support::{config, medians, seconds_of};

const ROBOTS: usize = 10_000;
const KILL_RADIUS: f32 = 14.0;
const TICKS_IN_A_TURN: usize = 720;
const POSES: usize = 24;
const RADIANS_A_TICK: f32 = TAU / TICKS_IN_A_TURN as f32;

pub fn compare_with_parry() {
    let config = config(
        ROBOTS,
        &[("laser.kill_radius", "14"), ("laser.seconds_per_turn", "6"), ("simulation.tick_rate", "120")],
    );
    let mut rig = KillZoneRig::new(&config);
    let stride = |index: usize| Vector::from_angle(index as f32) * 1.5;
    let paths: Vec<[Point; 2]> = rig
        .state()
        .robots
        .iter()
        .enumerate()
        .map(|(index, robot)| [robot.position, (Vector::from(robot.position) + stride(index)).into()])
        .collect();

    let mut caught = [0; 2];
    let [ours, bare, boxed] = medians(9, || {
        let mut totals = [0.0; 3];
        for _ in 0..POSES {
            for _ in 1..TICKS_IN_A_TURN / POSES {
                rig.step();
            }
            let line = rig.state().beams[0];
            let arm = Segment::new(line.start().into(), line.end().into());
            rig.step();
            rig.set_paths(&paths);
            let seconds = [
                seconds_of(|| rig.apply()),
                seconds_of(|| paths.iter().filter(|path| is_swept(&arm, path)).count()),
                seconds_of(|| caught[1] += count_swept_in_box(&arm, &paths)),
            ];
            caught[0] += rig.caught();
            totals = std::array::from_fn(|index| totals[index] + seconds[index] * 1e9 / (POSES * ROBOTS) as f64);
        }
        totals
    });
    println!("kill zone, swept and graded: {ours:.1} ns a robot; it caught {} and parry2d {}", caught[0], caught[1]);
    println!("parry2d swept behind a bounding box: {boxed:.0} ns, so {:.1}× faster", boxed / ours);
    println!("parry2d swept with no culling, as nobody would use it: {bare:.0} ns, so {:.0}× faster", bare / ours);
}

fn is_swept(arm: &Segment, &[from, to]: &[Point; 2]) -> bool {
    let turning = NonlinearRigidMotion::new(Pose::IDENTITY, Vector::ZERO, Vector::ZERO, RADIANS_A_TICK);
    let walking = NonlinearRigidMotion::new(
        Pose::translation(from[0], from[1]),
        Vector::ZERO,
        Vector::from(to) - Vector::from(from),
        0.0,
    );
    cast_shapes_nonlinear(&turning, arm, &walking, &Ball::new(KILL_RADIUS), 0.0, 1.0, true).unwrap().is_some()
}

fn count_swept_in_box(arm: &Segment, paths: &[[Point; 2]]) -> usize {
    let turn = Vector::from_angle(RADIANS_A_TICK);
    let swept = Aabb::from_points([arm.a, arm.b, turn.rotate(arm.a), turn.rotate(arm.b)]).loosened(KILL_RADIUS);
    paths
        .iter()
        .filter(|path| swept.intersects(&Aabb::from_points(path.map(Vector::from))) && is_swept(arm, path))
        .count()
}
