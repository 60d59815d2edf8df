//! The spots on which a pack lands, for each of its shapes. The spawner moves any that is off the floor onto it.

use std::f32::consts::TAU;

use bevy_math::Vec2;

use super::tuning::Tuning;

/// The distance from the centre to the middle of a heap.
pub(crate) fn entrance_radius(tuning: &Tuning) -> f32 {
    (tuning.arena.radius - tuning.spawn.wall_margin).max(tuning.arena.hub_radius)
}

pub(crate) fn blob_radius(count: u32, tuning: &Tuning) -> f32 {
    const PACKING: f32 = 0.6;
    tuning.crowd.spacing * PACKING * (count as f32).sqrt()
}

/// A heap is laid out in a sunflower's spiral.
pub(crate) fn blob(middle: Vec2, count: u32, tuning: &Tuning) -> Vec<Vec2> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let offset = |index| Vec2::from_angle(GOLDEN_ANGLE * index as f32) * blob_radius(index, tuning);
    (0..count).map(|index| middle + offset(index)).collect()
}

/// Two heaps by the wall, a quarter of a turn round the hub to each side of `hero`.
pub(crate) fn pincer(hero: Vec2, count: u32, tuning: &Tuning) -> Vec<Vec2> {
    let jaw = hero.normalize_or(Vec2::X).perp() * entrance_radius(tuning);
    [blob(jaw, count.div_ceil(2), tuning), blob(-jaw, count / 2, tuning)].concat()
}

/// A rank through `middle`, square on to the hub. What the arena has no room for stands in further ranks in front.
pub(crate) fn line(middle: Vec2, count: u32, tuning: &Tuning) -> Vec<Vec2> {
    let spacing = tuning.crowd.spacing;
    let outward = middle.normalize_or(Vec2::Y);
    let half_chord = (tuning.arena.radius.powi(2) - middle.length_squared()).max(0.0).sqrt();
    let files = ((2.0 * half_chord / spacing) as u32).clamp(1, count);
    let spot = |index: u32| {
        let across = ((index % files) as f32 - (files - 1) as f32 / 2.0) * spacing;
        middle + outward.perp() * across - outward * (index / files) as f32 * spacing
    };
    (0..count).map(spot).collect()
}

/// Ranks that run from the vent to the wall along the unit vector `outward`.
pub(crate) fn wall(outward: Vec2, count: u32, tuning: &Tuning) -> Vec<Vec2> {
    let spacing = tuning.crowd.spacing;
    let outer = tuning.arena.radius - spacing / 2.0;
    let inner = tuning.vent.radius.max(tuning.arena.hub_radius).min(outer);
    let files = (((outer - inner) / spacing) as u32 + 1).min(count);
    let ranks = count.div_ceil(files);
    let spot = |index: u32| {
        let along = outer - (outer - inner) * (index % files) as f32 / files as f32;
        let across = ((index / files) as f32 - (ranks - 1) as f32 / 2.0) * spacing;
        outward * along + outward.perp() * across
    };
    (0..count).map(spot).collect()
}

/// A circle round `hero`, as far as the floor has room for it. A large pack makes further circles outside the first.
pub(crate) fn ring(hero: Vec2, count: u32, tuning: &Tuning) -> Vec<Vec2> {
    let spacing = tuning.crowd.spacing;
    let mut spots = Vec::new();
    let mut radius = tuning.spawn.hero_distance.max(spacing);
    while spots.len() < count as usize && radius < 2.0 * tuning.arena.radius {
        let places = (TAU * radius / spacing) as u32;
        let circle = (0..places).map(|place| hero + Vec2::from_angle(TAU * place as f32 / places as f32) * radius);
        let on_floor: Vec<_> = circle.filter(|&spot| tuning.arena.on_floor(spot, 0.0) == spot).collect();
        // Too few robots to fill the circle are spread evenly round it.
        let taken = on_floor.len().min(count as usize - spots.len());
        spots.extend((0..taken).map(|index| on_floor[index * on_floor.len() / taken]));
        radius += spacing;
    }
    // An arena that is too small for the circles takes the rest across the hub.
    let rest = count - spots.len() as u32;
    spots.extend(blob(-hero.normalize_or(Vec2::X) * entrance_radius(tuning), rest, tuning));
    spots
}
