//! Colours, noise and shapes. Colours are sRGB from 0 to 1, and y points down.

use std::f32::consts::TAU;

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use glam::{Vec2, Vec3, Vec4};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{self, Path, PathBuilder, Pixmap};

/// The frames in a row of a sprite sheet.
pub const COLUMNS: u32 = 6;

pub fn hex(color: u32) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes();
    Vec3::from([red, green, blue].map(f32::from)) / 255.0
}

/// The colour that lies `fraction` of the way along evenly spaced stops.
pub fn ramp(stops: &[u32], fraction: f32) -> Vec3 {
    let place = fraction.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    hex(stops[place as usize]).lerp(hex(stops[place as usize + 1]), place.fract())
}

/// The smoothstep of `value`, which eases from 0 at `from` to 1 at `to`, whichever is the greater.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let fraction = ((value - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Fractal noise from 0 to 1, whose largest features are about one unit across.
pub fn clouds(seed: i32, octaves: i32) -> impl Fn(Vec2) -> f32 {
    let mut noise = FastNoiseLite::with_seed(seed);
    noise.set_noise_type(Some(NoiseType::OpenSimplex2S));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    noise.set_frequency(Some(0.5));
    move |at| 0.5 + 0.5 * noise.get_noise_2d(at.x, at.y)
}

pub fn to_pixel(color: Vec4) -> Rgba<u8> {
    Rgba((color * 255.0).round().to_array().map(|channel| channel as u8))
}

pub fn from_pixel(pixel: &Rgba<u8>) -> Vec4 {
    Vec4::from(pixel.0.map(f32::from)) / 255.0
}

pub fn to_image(pixmap: &Pixmap) -> RgbaImage {
    RgbaImage::from_fn(pixmap.width(), pixmap.height(), |x, y| {
        let color = pixmap.pixels()[(y * pixmap.width() + x) as usize].demultiply();
        Rgba([color.red(), color.green(), color.blue(), color.alpha()])
    })
}

pub fn solid(color: Vec3, alpha: f32) -> tiny_skia::Paint<'static> {
    let [red, green, blue, alpha] = to_pixel(color.extend(alpha)).0;
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub fn polygon<P: Into<Vec2>>(corners: impl IntoIterator<Item = P>) -> Path {
    let mut path = PathBuilder::new();
    for Vec2 { x, y } in corners.into_iter().map(Into::into) {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path.close();
    path.finish().expect("every shape has corners")
}

pub fn rectangle([left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Path {
    polygon([[left, top], [right, top], [right, bottom], [left, bottom]])
}

/// A shape that is the same above and below the x axis, from the corners of one half.
pub fn mirrored(half: &[[f32; 2]]) -> Path {
    polygon(half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [x, -y])))
}

/// A regular polygon, whose first corner is at an angle of `degrees`.
pub fn regular(centre: Vec2, radius: f32, sides: u32, degrees: f32) -> Path {
    let angle = |corner| degrees.to_radians() + TAU * corner as f32 / sides as f32;
    polygon((0..sides).map(|corner| centre + Vec2::from_angle(angle(corner)) * radius))
}

/// The part of a ring about the origin that lies between two angles, in degrees.
pub fn segment([inner, outer]: [f32; 2], [from, to]: [f32; 2]) -> Path {
    let steps = (to - from).ceil() as u32;
    let arc = (0..=steps).map(|step| Vec2::from_angle((from + (to - from) * step as f32 / steps as f32).to_radians()));
    let outer_edge = arc.clone().map(|direction| direction * outer);
    let inner_edge = arc.rev().map(|direction| direction * inner);
    polygon(outer_edge.chain(inner_edge))
}
