//! Where a fixture that is added or copied goes, and what goes with one that is removed.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use toml_edit::{InlineTable, Value};

use crate::{
    config::draft::{Part, number, point},
    model::{FixtureDesign, FixtureKind},
};

/// A new fixture goes on the spot of a ring round the hub that is furthest from the others.
pub(super) fn new_fixture(kind: FixtureKind, others: &[FixtureDesign]) -> InlineTable {
    const SPOTS: u8 = 16;
    let clearance = |spot: &Vec2| {
        let places = others.iter().flat_map(|other| [other.at, other.to.unwrap_or(other.at)]);
        places.map(|place| spot.distance(place.into())).fold(0.5, f32::min)
    };
    // Of equally good spots the last is taken, so these are listed from the last to the first.
    let spots = (0..SPOTS).rev().map(|spot| Vec2::from_angle(TAU * f32::from(spot + 2) / f32::from(SPOTS)) * 0.6);
    let spot = spots.max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or_default();
    let at = (spot * 50.0).round() / 50.0;
    let mut table = InlineTable::from_iter([("kind", Value::from(kind.to_string())), ("at", point(at))]);
    if kind == FixtureKind::Portal {
        table.insert("to", point(at.perp()));
    }
    table
}

/// The copy lies a quarter of a turn further round the hub, so that three copies make a symmetrical deck. If
/// that spot is taken, as it is for a fourth, the copy moves in towards the hub so that it does not lie hidden.
pub(super) fn copy_beside(original: &FixtureDesign, others: &[FixtureDesign]) -> InlineTable {
    let is_taken = others.iter().any(|other| Vec2::from(original.at).perp().abs_diff_eq(other.at.into(), 0.01));
    let inwards = if is_taken { 0.7 } else { 1.0 };
    let turned = |place: [f32; 2]| point(Vec2::from(place).perp() * inwards);
    let mut table =
        InlineTable::from_iter([("kind", Value::from(original.kind.to_string())), ("at", turned(original.at))]);
    if let Some(to) = original.to {
        table.insert("to", turned(to));
    } else if original.kind == FixtureKind::Portal {
        table.insert("to", point(-Vec2::from(original.at).perp() * inwards));
    }
    let FixtureDesign { radius, melt_seconds, scale, speed, health, .. } = *original;
    let numbers =
        [("radius", radius), ("melt_seconds", melt_seconds), ("scale", scale), ("speed", speed), ("health", health)];
    for (key, value) in numbers {
        if let Some(value) = value {
            table.insert(key, number(value));
        }
    }
    table
}

/// The fixture at `index`, and its partner if it is half of a pair of portals. The later comes first.
pub(super) fn with_partner(index: usize, fixtures: &[FixtureDesign]) -> Vec<Part> {
    let is_half = |&place: &usize| fixtures[place].kind == FixtureKind::Portal && fixtures[place].to.is_none();
    let halves: Vec<_> = (0..fixtures.len()).filter(is_half).collect();
    let alone = [index];
    let pair = halves.chunks(2).find(|pair| pair.contains(&index)).unwrap_or(&alone);
    pair.iter().rev().copied().map(Part::Fixture).collect()
}
