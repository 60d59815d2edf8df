//! The segment whose two ends both move, against awkward cases and dense sampling.

use bevy_math::Vec2;
use doomsweep::geometry::Stretch;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{Point, assert_near};

#[test]
fn degenerate_stretches_have_their_exact_answers() {
    let cases: [(&str, [Point; 2], [Point; 2], Point, f64); 7] = [
        ("a point that stands still", [[0.0, 0.0]; 2], [[0.0, 0.0]; 2], [3.0, 4.0], 5.0),
        ("a point that moves", [[-9.0, 0.0]; 2], [[9.0, 0.0]; 2], [3.0, 4.0], 4.0),
        ("a segment that stands still", [[0.0, 0.0], [9.0, 0.0]], [[0.0, 0.0], [9.0, 0.0]], [3.0, 4.0], 4.0),
        ("sliding along itself", [[-9.0, 0.0], [-8.0, 0.0]], [[8.0, 0.0], [9.0, 0.0]], [1.0, 0.0], 0.0),
        ("turning inside out", [[-1.0, -5.0], [1.0, -5.0]], [[1.0, 5.0], [-1.0, 5.0]], [0.0, 0.0], 0.0),
        ("shrinking to a point", [[-9.0, 0.0], [9.0, 0.0]], [[0.0, 0.0]; 2], [12.0, 4.0], 5.0),
        ("there and back again", [[0.0, 0.0], [0.0, 10.0]], [[10.0, 0.0], [0.0, 0.0]], [2.0, 2.0], 0.0),
    ];
    for (case, before, after, point, expected) in cases {
        let stretch = Stretch::new(before, after);
        let distance = f64::from(stretch.closest_approach(point, point).distance);
        assert!((distance - expected).abs() < 1e-6, "{case}: {distance}");
        assert!(stretch.first_contact(point, point, expected as f32).is_some(), "{case}");
        assert_eq!(stretch.first_contact(point, point, expected as f32 - 0.001), None, "{case}");
    }
}

#[test]
fn a_number_that_is_not_finite_gives_no_contact_and_a_huge_one_no_panic() {
    for bad in [f32::NAN, f32::INFINITY] {
        let stretch = Stretch::new([[0.0, 0.0], [bad, 0.0]], [[0.0, 1.0], [1.0, 1.0]]);
        assert!(stretch.closest_approach([0.0, 0.0], [0.0, 0.0]).distance.is_nan());
        assert_eq!(stretch.first_contact([0.0, 0.0], [0.0, 0.0], 5.0), None);
    }
    let huge = Stretch::new([[-f32::MAX, -1e30], [f32::MAX, -1e30]], [[-f32::MAX, 1e30], [f32::MAX, 1e30]]);
    assert_near(huge.first_contact([0.0, 0.0], [0.0, 0.0], 1.0).unwrap(), 0.5, 1e-6);
    assert_eq!(huge.first_contact([0.0, 0.0], [0.0, 0.0], f32::NAN), None);
}

#[test]
fn a_stretch_agrees_with_dense_sampling() {
    const SAMPLES: u32 = 2000;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut contacts = 0;
    for _ in 0..500 {
        let [a, b, c, d, from, to] =
            [(); 6].map(|()| Vec2::new(rng.random_range(-99.0..99.0), rng.random_range(-99.0..99.0)));
        let stretch = Stretch::new([a, b], [c, d]);
        let distance_at = |time: f32| stretch.at(time).distance(from.lerp(to, time));
        let times = || (0..=SAMPLES).map(|sample| sample as f32 / SAMPLES as f32);

        let approach = stretch.closest_approach(from, to);
        assert_near(distance_at(approach.time), approach.distance.into(), 0.001);
        assert!(times().all(|time| distance_at(time) >= approach.distance - 0.001), "{stretch:?} {from} {to}");

        let radius = rng.random_range(0.0..30.0);
        let contact = stretch.first_contact(from, to, radius);
        assert_eq!(contact.is_some(), approach.distance <= radius);
        if let Some(first) = contact {
            assert!(distance_at(first) <= radius + 0.001);
            assert!(times().filter(|&time| time < first).all(|time| distance_at(time) > radius - 0.001));
            contacts += 1;
        }
    }
    assert!(contacts > 100);
}
