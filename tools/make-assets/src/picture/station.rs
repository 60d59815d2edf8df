//! Paints each sector's deck, rim and trusses, for an arena of radius 480.

use glam::{UVec2, Vec2, Vec3};
use image::RgbaImage;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use super::{
    canvas::{ease, hex, mirrored, polygon, rectangle, regular, segment, to_pixel},
    relief::{Relief, Surface},
};

/// How one sector's station looks. Colours are written as `0xRRGGBB`.
pub struct Style {
    pub name: &'static str,
    plate: u32,
    armour: u32,
    lamp: u32,
    sunlight: u32,
    to_sun: Vec2,
    floor: fn(&mut Relief, &Style, &mut Rng),
    truss: fn(&mut Relief, &Style),
}

pub const STYLES: &[Style] = &[
    Style {
        name: "orbit",
        plate: 0x283a94,
        armour: 0x4c5c9c,
        lamp: 0x4666f4,
        sunlight: 0x8cb4ff,
        to_sun: Vec2::new(-0.8, -0.45),
        floor: steel_rings,
        truss: girder,
    },
    Style {
        name: "reactor",
        plate: 0x1a4a42,
        armour: 0x425e50,
        lamp: 0x34c86c,
        sunlight: 0x80f0a8,
        to_sun: Vec2::new(0.2, 0.9),
        floor: grating,
        truss: pipes,
    },
    Style {
        name: "eclipse",
        plate: 0x34343e,
        armour: 0x585866,
        lamp: 0x9c9ab0,
        sunlight: 0xf4f0ff,
        to_sun: Vec2::new(-0.9, -0.1),
        floor: black_glass,
        truss: spire,
    },
];

/// The deck reaches 560 from the centre. Outside the wall its alpha is cover, as usual. Inside, alpha is how
/// much of the game's moving light a point gives back: little from a plate, and most from a seam.
pub fn deck(style: &Style) -> RgbaImage {
    const SIDE: u32 = 1536;
    let mut relief = Relief::new(UVec2::splat(SIDE), Vec2::splat(-560.0), SIDE as f32 / 1120.0);
    let mut rng = Rng::seed_from_u64(5);
    relief.plate(&regular(Vec2::ZERO, 530.0, 180, 0.0), hex(style.plate) * 0.22, 0.02);
    (style.floor)(&mut relief, style, &mut rng);
    rim(&mut relief, style, &mut rng);
    relief.finish(|surface| {
        let distance = surface.at.length();
        if distance > 478.0 {
            return to_pixel(lit(&surface, style, 2.0).extend(surface.cover));
        }
        let gloom = (1.0 - 0.5 * ease(420.0, 480.0, distance)) * (0.55 + 0.45 * ease(60.0, 210.0, distance));
        let sheen = 1.0 + 0.3 * surface.at.dot(style.to_sun) / 480.0;
        let seam = ease(0.17, 0.07, surface.height);
        let bevel = ease(0.99, 0.8, surface.normal.z);
        let response = 0.13 + 0.87 * seam.max(0.4 * bevel);
        // Few levels of alpha pack far smaller.
        to_pixel((lit(&surface, style, 0.8) * gloom * sheen).extend((response * 15.0).round() / 15.0))
    })
}

/// A truss lies along +x from 500 to 1400, and fades into the distance.
pub fn truss(style: &Style) -> RgbaImage {
    let mut relief = Relief::new(UVec2::new(1080, 168), Vec2::new(500.0, -70.0), 1.2);
    (style.truss)(&mut relief, style);
    relief.finish(|surface| {
        to_pixel(lit(&surface, style, 1.7).extend(surface.cover * ease(1400.0, 1150.0, surface.at.x)))
    })
}

fn lit(surface: &Surface, style: &Style, sun: f32) -> Vec3 {
    let facing = surface.normal.dot(style.to_sun.extend(0.25)).max(0.0);
    surface.color * (0.47 + hex(style.sunlight) * facing * sun) + surface.lamp
}

fn rim(relief: &mut Relief, style: &Style, rng: &mut Rng) {
    let armour = hex(style.armour);
    let lamp = hex(style.lamp);
    for block in 0..48 {
        relief.turn = 7.5 * block as f32;
        relief.plate(&segment([481.0, 507.0], [0.12, 7.38]), armour * rng.random_range(0.95..1.2), 0.6);
        let is_narrow: bool = rng.random();
        let outer = if is_narrow { 531.0 } else { 537.0 };
        relief.plate(&segment([508.0, outer], [0.25, 7.25]), armour * rng.random_range(0.5..0.75), 0.4);
        for vent in (0..4).map(|vent| 1.5 + 1.25 * vent as f32) {
            relief.plate(&segment([514.0, 526.0], [vent, vent + 0.6]), armour * 0.2, 0.2);
        }
        relief.lamp(&segment([480.0, 484.0], [0.0, 7.55]), lamp);
        relief.lamp(&segment([481.3, 482.7], [0.0, 7.55]), lamp + 0.4);
    }
    for clamp in 0..12 {
        relief.turn = 15.0 + 30.0 * clamp as f32;
        relief.plate(&mirrored(&[[485.0, 16.0], [498.0, 26.0], [540.0, 26.0], [550.0, 13.0]]), armour * 1.15, 0.8);
        relief.plate(&rectangle([501.0, 537.0], [-14.0, 14.0]), armour * 0.3, 0.5);
        for x in [507.0, 517.0, 527.0] {
            relief.lamp(&rectangle([x, x + 4.0], [-9.0, 9.0]), lamp + 0.12);
        }
    }
}

fn steel_rings(relief: &mut Relief, style: &Style, rng: &mut Rng) {
    /// Each ring's inner radius, and how many plates it has.
    const RINGS: [(f32, u32); 8] =
        [(50.0, 12), (98.0, 12), (142.0, 16), (204.0, 20), (268.0, 26), (336.0, 32), (404.0, 38), (456.0, 80)];
    let steel = hex(style.plate);
    for (ring, &(inner, plates)) in RINGS.iter().enumerate() {
        let outer = RINGS.get(ring + 1).map_or(480.0, |&(next_inner, _)| next_inner);
        let span = 360.0 / plates as f32;
        for plate in 0..plates {
            relief.turn = span * (plate as f32 + 0.37 * ring as f32);
            let stripe = if ring == 7 && plate % 2 == 0 { 0.5 } else { 1.0 };
            let color = steel * stripe * rng.random_range(0.74..1.06);
            let gap = 60.0 / outer;
            relief.plate(&segment([inner + 1.0, outer - 1.0], [gap, span - gap]), color, rng.random_range(0.24..0.3));

            let detail = rng.random_range(0..12);
            // The two inner rings and the outer one stay plain.
            if !(2..7).contains(&ring) {
                continue;
            }
            let across = |from: f32, to: f32| [span * from, span * to];
            match detail {
                0 | 1 => {
                    for slot in 0..5 {
                        let radius = inner + 13.0 + (outer - inner - 22.0) * slot as f32 / 5.0;
                        relief.plate(&segment([radius, radius + 4.0], across(0.22, 0.78)), color * 0.4, 0.2);
                    }
                }
                2..=4 => relief.plate(&segment([inner + 11.0, outer - 11.0], across(0.17, 0.83)), color * 0.86, 0.22),
                5 => relief.plate(&segment([outer - 18.0, outer - 9.0], across(0.14, 0.6)), color * 1.3, 0.36),
                6 => relief.lamp(&segment([inner + 4.0, inner + 5.6], across(0.1, 0.9)), hex(style.lamp) * 0.4),
                _ => {}
            }
        }
    }
}

/// A floor of hexagons, a few of which have a lit vent.
fn grating(relief: &mut Relief, style: &Style, rng: &mut Rng) {
    for column in -9..=9_i32 {
        for row in -8..=8 {
            let centre = Vec2::new(58.5 * column as f32, 67.55 * (row as f32 + 0.5 * (column & 1) as f32));
            if centre.length() < 492.0 {
                relief.plate(&regular(centre, 37.2, 6, 0.0), hex(style.plate) * rng.random_range(0.65..1.05), 0.26);
            }
            let has_vent = centre.length() < 440.0 && rng.random_bool(0.2);
            if has_vent {
                lit_vent(relief, style, centre);
            }
        }
    }
}

fn lit_vent(relief: &mut Relief, style: &Style, centre: Vec2) {
    relief.plate(&regular(centre, 27.0, 6, 0.0), hex(style.plate) * 0.25, 0.2);
    relief.lamp_outline(&regular(centre, 38.6, 6, 0.0), hex(style.lamp) * 0.2);
    for offset in [-14.0, -4.6, 4.6, 14.0] {
        let y = centre.y + offset;
        let bar = rectangle([centre.x - 14.0, centre.x + 14.0], [y - 1.2, y + 1.2]);
        relief.lamp(&bar, hex(style.lamp) * 0.16);
    }
}

/// A floor of triangles that point up and down by turns, a few of which have a lit edge.
fn black_glass(relief: &mut Relief, style: &Style, rng: &mut Rng) {
    for column in -13..=13_i32 {
        for row in -7..=7 {
            let direction = if (column + row) & 1 == 0 { 1.0 } else { -1.0 };
            let centre = Vec2::new(41.0 * column as f32, 71.0 * row as f32 - 11.83 * direction);
            let pane = regular(centre, 44.6, 3, 90.0 * direction);
            if centre.length() < 486.0 {
                relief.plate(&pane, hex(style.plate) * rng.random_range(0.45..1.1), 0.26);
            }
            let is_lit = centre.length() < 425.0 && rng.random_bool(0.09);
            if is_lit {
                relief.lamp_outline(&pane, hex(style.lamp) * 0.26);
            }
        }
    }
}

/// The block that joins a truss to the rim.
fn mount(relief: &mut Relief, armour: Vec3) {
    relief.plate(&mirrored(&[[500.0, 62.0], [588.0, 62.0], [642.0, 36.0]]), armour * 0.62, 0.44);
    relief.plate(&mirrored(&[[544.0, 40.0], [586.0, 40.0], [622.0, 21.0]]), armour * 0.85, 0.68);
}

fn girder(relief: &mut Relief, style: &Style) {
    let armour = hex(style.armour);
    for x in (0..15).map(|bay| 600.0 + 54.0 * bay as f32) {
        for side in [-26.0, 26.0] {
            let brace = polygon([[x, side], [x + 7.0, side], [x + 54.0, -side], [x + 47.0, -side]]);
            relief.plate(&brace, armour * 0.55, 0.2);
        }
        relief.plate(&rectangle([x - 3.0, x + 3.0], [-28.0, 28.0]), armour * 0.6, 0.3);
        for y in [-30.0, 30.0] {
            relief.lamp(&regular(Vec2::new(x + 54.0, y), 1.8, 8, 0.0), hex(style.lamp));
        }
    }
    for rail in [[-35.0, -24.0], [-4.0, 4.0], [24.0, 35.0]] {
        relief.plate(&rectangle([500.0, 1400.0], rail), armour * 0.68, 0.42);
    }
    for x in [790.0, 1010.0] {
        let housing = mirrored(&[[x - 10.0, 32.0], [x, 44.0], [x + 56.0, 44.0], [x + 66.0, 32.0]]);
        relief.plate(&housing, armour * 0.66, 0.52);
        for slot in 0..5 {
            let left = x + 3.0 + 11.0 * slot as f32;
            relief.plate(&rectangle([left, left + 6.0], [-30.0, 30.0]), armour * 0.35, 0.28);
        }
    }
    mount(relief, armour);
}

fn pipes(relief: &mut Relief, style: &Style) {
    let armour = hex(style.armour);
    for pipe in [[-32.0, -13.0], [13.0, 32.0], [-11.0, 11.0]] {
        relief.plate(&rectangle([500.0, 1400.0], pipe), armour * 0.6, 0.45);
    }
    for x in (0..7).map(|joint| 690.0 + 105.0 * joint as f32) {
        relief.plate(&mirrored(&[[x, 32.0], [x + 5.0, 39.0], [x + 21.0, 39.0], [x + 26.0, 32.0]]), armour * 0.8, 0.7);
        relief.lamp(&rectangle([x + 42.0, x + 88.0], [-2.5, 2.5]), hex(style.lamp) * 0.7);
    }
    mount(relief, armour);
}

fn spire(relief: &mut Relief, style: &Style) {
    let armour = hex(style.armour);
    relief.plate(&mirrored(&[[500.0, 46.0], [606.0, 34.0], [810.0, 0.0]]), armour * 0.5, 0.3);
    relief.plate(&polygon([[500.0, -22.0], [600.0, -17.0], [776.0, 0.0], [500.0, 0.0]]), armour * 1.2, 0.55);
    relief.lamp(&polygon([[566.0, 5.0], [730.0, 3.0], [566.0, 9.0]]), hex(style.lamp));
}
