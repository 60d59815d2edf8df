//! Plates laid at different heights, and the light that turns their edges into bevels.

use glam::{UVec2, Vec2, Vec3, Vec4Swizzles};
use image::{
    RgbaImage,
    imageops::{blur, fast_blur},
};
use resvg::tiny_skia::{FillRule, Path, Pixmap, Stroke, Transform};

use super::canvas::{clouds, from_pixel, solid, to_image};

pub struct Relief {
    color: Pixmap,
    height: Pixmap,
    lamps: Pixmap,
    /// The view maps the arena's units to pixels.
    view: Transform,
    /// What is laid next is turned by this many degrees about the origin.
    pub turn: f32,
}

/// One point of a finished relief.
pub struct Surface {
    pub at: Vec2,
    pub color: Vec3,
    pub cover: f32,
    pub height: f32,
    pub normal: Vec3,
    pub lamp: Vec3,
}

impl Relief {
    /// `corner` is where its top left is, in the arena's units.
    pub fn new(size: UVec2, corner: Vec2, pixels_per_unit: f32) -> Self {
        let blank = Pixmap::new(size.x, size.y).expect("the size is not zero");
        let mut black = blank.clone();
        black.fill(resvg::tiny_skia::Color::BLACK);
        let view = Transform::from_translate(-corner.x, -corner.y).post_scale(pixels_per_unit, pixels_per_unit);
        Self { color: blank, height: black.clone(), lamps: black, view, turn: 0.0 }
    }

    /// Lays a plate at a `height` from 0 to 1, and cuts a groove round it.
    pub fn plate(&mut self, shape: &Path, color: Vec3, height: f32) {
        let place = self.view.pre_rotate(self.turn);
        let groove = Stroke { width: 1.4, ..Stroke::default() };
        self.color.fill_path(shape, &solid(color, 1.0), FillRule::Winding, place, None);
        self.color.stroke_path(shape, &solid(Vec3::splat(0.02), 0.6), &groove, place, None);
        self.height.fill_path(shape, &solid(Vec3::splat(height), 1.0), FillRule::Winding, place, None);
        self.height.stroke_path(shape, &solid(Vec3::ZERO, 1.0), &groove, place, None);
    }

    pub fn lamp(&mut self, shape: &Path, color: Vec3) {
        self.lamps.fill_path(shape, &solid(color, 1.0), FillRule::Winding, self.view.pre_rotate(self.turn), None);
    }

    pub fn lamp_outline(&mut self, shape: &Path, color: Vec3) {
        let stroke = Stroke { width: 2.0, ..Stroke::default() };
        self.lamps.stroke_path(shape, &solid(color, 1.0), &stroke, self.view.pre_rotate(self.turn), None);
    }

    /// Makes the picture, by asking `shade` for the colour of each point.
    pub fn finish(&self, shade: impl Fn(Surface) -> image::Rgba<u8>) -> RgbaImage {
        let scale = self.view.sx;
        let color = to_image(&self.color);
        let lamps = to_image(&self.lamps);
        let halos = fast_blur(&lamps, 6.0 * scale);
        let grime = clouds(11, 4);
        let heights = blur(&to_image(&self.height), scale);
        let height = |x: u32, y: u32| {
            let pixel = heights[(x.min(color.width() - 1), y.min(color.height() - 1))];
            f32::from(pixel[0]) / 255.0
        };
        RgbaImage::from_fn(color.width(), color.height(), |x, y| {
            let at = Vec2::new(x as f32 - self.view.tx, y as f32 - self.view.ty) / scale;
            let slope = Vec2::new(
                height(x.saturating_sub(1), y) - height(x + 1, y),
                height(x, y.saturating_sub(1)) - height(x, y + 1),
            );
            let paint = from_pixel(&color[(x, y)]);
            shade(Surface {
                at,
                color: paint.xyz() * (0.76 + 0.48 * grime(at / 36.0)),
                cover: paint.w,
                height: height(x, y),
                normal: (slope * 5.5 * scale).extend(1.0).normalize(),
                lamp: (from_pixel(&lamps[(x, y)]) + from_pixel(&halos[(x, y)])).xyz(),
            })
        })
    }
}
