//! The public geometry, against awkward cases, other formulas and dense sampling.

use std::f64::consts::SQRT_2;

use bevy_math::{DVec2, Vec2, primitives::Segment2d};
use doomsweep::geometry::{Extent, Extent::*, Intersection, Straight, Sweep};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{Point, assert_near};

#[test]
fn cases_that_break_common_formulas() {
    let cases = [
        ("no length", Segment, [0.0, 0.0], [0.0, 0.0], [3.0, 4.0], 5.0),
        ("no length, straight above", Segment, [0.0, 0.0], [0.0, 0.0], [0.0, 5.0], 5.0),
        ("a line through one point", Line, [1.0, 1.0], [1.0, 1.0], [4.0, 5.0], 5.0),
        ("beyond the tip", Segment, [0.0, 0.0], [10.0, 0.0], [13.0, 4.0], 5.0),
        ("in line, beyond the tip", Segment, [0.0, 0.0], [10.0, 0.0], [20.0, 0.0], 10.0),
        ("before the start", Segment, [0.0, 0.0], [10.0, 0.0], [-3.0, 4.0], 5.0),
        ("a ray runs on", Ray, [0.0, 0.0], [10.0, 0.0], [20.0, 3.0], 3.0),
        ("a ray has a start", Ray, [0.0, 0.0], [10.0, 0.0], [-3.0, 4.0], 5.0),
        ("a line runs both ways", Line, [0.0, 0.0], [10.0, 0.0], [-3.0, 4.0], 4.0),
        ("vertical", Line, [0.0, 0.0], [0.0, 10.0], [3.0, 4.0], 3.0),
        ("horizontal", Line, [0.0, 0.0], [10.0, 0.0], [0.0, 4.0], 4.0),
        ("on the line", Line, [0.0, 0.0], [4.0, 4.0], [2.0, 2.0], 0.0),
        ("mirror image of a point on the line", Line, [0.0, 0.0], [4.0, 4.0], [2.0, -2.0], 2.828427),
        ("off a diagonal", Line, [0.0, 0.0], [4.0, 4.0], [0.0, 2.0], SQRT_2),
        ("almost horizontal", Line, [0.0, 0.0], [100.0, 1.0], [50.0, 0.5], 0.0),
        ("steep", Line, [0.0, 0.0], [1.0, 100.0], [0.5, 50.0], 0.0),
        ("almost vertical", Line, [100.0, 100.0], [100.0001, 500.0], [103.0, 304.0], 2.999949),
        ("far from the origin", Segment, [23000.0, 23000.0], [23030.0, 23040.0], [23019.0, 23017.0], 5.0),
        ("far from the origin, backwards", Segment, [23030.0, 23040.0], [23000.0, 23000.0], [23019.0, 23017.0], 5.0),
    ];
    for (case, extent, start, end, point, expected) in cases {
        let distance = f64::from(Straight::new(start, end, extent).distance(point));
        assert!((distance - expected).abs() < 1e-4, "{case}: {distance}");
    }
}

#[test]
fn segments_cross_meet_overlap_or_miss() {
    let beam = Straight::segment([0.0, 0.0], [10.0, 0.0]);
    let meets = |start: Point, end: Point| beam.intersection(&Straight::segment(start, end));
    let at = |x| Some(Intersection::Point([x, 0.0]));
    assert_eq!(meets([4.0, -1.0], [6.0, 1.0]), at(5.0), "crossing");
    assert_eq!(meets([4.0, 0.0], [4.0, 3.0]), at(4.0), "one end on it");
    assert_eq!(meets([10.0, 0.0], [15.0, 0.0]), at(10.0), "end to end");
    assert_eq!(meets([3.0, 0.0], [3.0, 0.0]), at(3.0), "a point on it");
    assert_eq!(meets([15.0, 0.0], [5.0, 0.0]), Some(Intersection::Overlap(Straight::segment([5.0, 0.0], [10.0, 0.0]))));
    assert_eq!(meets([0.0, 1.0], [10.0, 1.0]), None, "parallel");
    assert_eq!(meets([11.0, 0.0], [15.0, 0.0]), None, "collinear with a gap");
    assert_eq!(meets([12.0, -1.0], [12.0, 1.0]), None, "beyond the tip");
    assert_eq!(beam.intersection(&Straight::new([4.0, 9.0], [4.0, 8.0], Ray)), at(4.0), "a ray");
}

#[test]
fn a_sweep_of_very_many_turns_or_a_very_far_point_has_its_exact_answer() {
    let arm = Straight::segment([2.0, 0.0], [10.0, 0.0]);
    for radians in [1e3, -1e9, 1e30, f32::MAX] {
        let blur = Sweep::new(arm, [0.0; 2], radians);
        for (point, distance) in [([0.0, 12.0], 2.0), ([0.0, 5.0], 0.0), ([0.0, 0.5], 1.5)] {
            assert_near(blur.closest_approach(point, point).distance, distance, 1e-3);
        }
        let from = [-30.0, 12.0];
        let to = [30.0, 12.0];
        let passing = blur.closest_approach(from, to);
        assert_near(passing.distance, 2.0, 2e-3);
        assert_near(passing.time, 0.5, 0.01);
        assert_eq!(blur.first_contact(from, to, 1.9), None);
        // The point comes within 3 of the tip when it is 13 from the pivot, which is after 25 of its 60 units.
        assert_near(blur.first_contact(from, to, 3.0).unwrap(), 25.0 / 60.0, 0.007);
    }
    let turn = Sweep::new(arm, [0.0; 2], 3.0);
    assert_near(turn.closest_approach([0.0, 1e30], [0.0, 1e30]).distance, 1e30, 1e24);
    assert_eq!(turn.first_contact([0.0, 1e30], [1e30, 1e30], 5.0), None);
}

#[test]
fn every_query_ends_on_any_numbers_and_gives_what_its_documentation_says() {
    const NUMBERS: [f32; 12] =
        [0.0, 1.0, -7.5, 300.0, 1e-40, 1e9, -1e9, 1e30, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for case in 0..1500 {
        // Two cases in three leave out the last two numbers, and so are finite throughout.
        let pool = if case % 3 == 0 { &NUMBERS[..] } else { &NUMBERS[..10] };
        let mut number = || *pool.choose(&mut rng).unwrap();
        let points: [Point; 6] = std::array::from_fn(|_| [number(), number()]);
        let radians = number();
        let radius = number();
        let inputs = format!("{points:?}, {radians} radians, radius {radius}");

        let [a, b, pivot, shift, from, to] = points;
        let shape = Straight::new(a, b, [Segment, Ray, Line][case / 3 % 3]);
        let sweep = Sweep::new(shape, pivot, radians).shifted(shift);
        let approach = sweep.closest_approach(from, to);
        let contact = sweep.first_contact(from, to, radius);
        if are_finite(&points) && radians.is_finite() {
            assert!(approach.distance >= 0.0, "{inputs}");
            assert!((0.0..=1.0).contains(&approach.time), "{inputs}");
            if let Some(time) = contact {
                assert!((0.0..=1.0).contains(&time), "{inputs}");
                assert!(radius >= 0.0, "{inputs}");
            }
        } else {
            assert!(approach.distance.is_nan(), "{inputs}");
            assert_eq!(contact, None, "{inputs}");
        }

        let intersection = shape.intersection(&Straight::segment(from, to));
        if !are_finite(&[a, b, from, to]) {
            assert_eq!(intersection, None, "{inputs}");
        }
    }
}

fn are_finite(points: &[Point]) -> bool {
    points.as_flattened().iter().all(|number| number.is_finite())
}

/// Points whose coordinates are mostly of the arena's size, and sometimes zero or tiny.
fn point() -> impl Strategy<Value = Point> {
    prop::array::uniform2(prop_oneof![4 => -1000.0_f32..1000.0, 1 => Just(0.0), 1 => -1e-3_f32..1e-3])
}

fn finite_number() -> impl Strategy<Value = f32> {
    prop::num::f32::NORMAL | prop::num::f32::SUBNORMAL | prop::num::f32::ZERO
}

fn extent() -> impl Strategy<Value = Extent> {
    prop_oneof![Just(Segment), Just(Ray), Just(Line)]
}

fn wide(point: Point) -> DVec2 {
    Vec2::from(point).as_dvec2()
}

/// The distance by the textbook formula, which uses a unit direction.
fn reference(start: DVec2, end: DVec2, extent: Extent, point: DVec2) -> f64 {
    let direction = (end - start).normalize_or_zero();
    let along = (point - start).dot(direction);
    let along = match extent {
        Segment => along.clamp(0.0, start.distance(end)),
        Ray => along.max(0.0),
        Line => along,
    };
    point.distance(start + direction * along)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_the_unit_direction_form(a in point(), b in point(), p in point(), extent in extent()) {
        let shape = Straight::new(a, b, extent);
        let expected = reference(wide(a), wide(b), extent, wide(p));
        assert_near(shape.distance(p), expected, 1e-3);
        assert_near(wide(shape.closest_point(p)).distance(wide(p)), expected, 1e-3);
    }

    #[test]
    fn agrees_with_bevy(a in point(), b in point(), p in point()) {
        let closest = Segment2d::new(a.into(), b.into()).closest_point(p.into());
        assert_near(Straight::segment(a, b).distance(p), closest.distance(p.into()).into(), 2e-3);
    }

    #[test]
    fn the_order_of_the_ends_does_not_matter(a in point(), b in point(), p in point()) {
        for extent in [Segment, Line] {
            assert_near(Straight::new(a, b, extent).distance(p), Straight::new(b, a, extent).distance(p).into(), 1e-3);
        }
    }

    #[test]
    fn turning_and_moving_everything_changes_nothing(
        a in point(),
        b in point(),
        p in point(),
        shift in point(),
        radians in -7.0..7.0,
    ) {
        let moved = |point| (DVec2::from_angle(radians).rotate(wide(point)) + wide(shift)).as_vec2();
        let before = Straight::segment(a, b).distance(p);
        let after = Straight::segment(moved(a), moved(b)).distance(moved(p));
        assert_near(after, before.into(), 2e-3);
    }

    #[test]
    fn any_finite_input_gives_a_distance(numbers in prop::array::uniform6(finite_number()), extent in extent()) {
        let [ax, ay, bx, by, px, py] = numbers;
        prop_assert!(Straight::new([ax, ay], [bx, by], extent).distance([px, py]) >= 0.0);
    }

    #[test]
    fn a_sweep_agrees_with_dense_sampling(
        ends in [point(), point()],
        path in [point(), point()],
        pivot in point(),
        shift in point(),
        radians in -7.0_f32..7.0,
        radius in 0.05_f32..200.0,
    ) {
        const SAMPLES: u32 = 4000;
        let distance_at = |time: f64| {
            let rotation = DVec2::from_angle(f64::from(radians) * time);
            let place = |end| wide(pivot) + wide(shift) * time + rotation.rotate(wide(end) - wide(pivot));
            reference(place(ends[0]), place(ends[1]), Segment, wide(path[0]).lerp(wide(path[1]), time))
        };
        let least_until = |until: f64| {
            let times = (0..=SAMPLES).map(|sample| until * f64::from(sample) / f64::from(SAMPLES));
            times.map(distance_at).fold(f64::INFINITY, f64::min)
        };
        let sweep = Sweep::new(Straight::segment(ends[0], ends[1]), pivot, radians).shifted(shift);

        // No sample is nearer than the answer, and the answer really occurs.
        let approach = sweep.closest_approach(path[0], path[1]);
        prop_assert!(f64::from(approach.distance) <= least_until(1.0) + 1e-3);
        assert_near(approach.distance, distance_at(approach.time.into()), 0.01);
        match sweep.first_contact(path[0], path[1], radius).map(f64::from) {
            None => prop_assert!(approach.distance > radius - 1e-3),
            Some(0.0) => prop_assert!(distance_at(0.0) <= f64::from(radius) + 1e-3),
            Some(time) => assert_near(least_until(time), radius.into(), 0.01),
        }
    }
}
