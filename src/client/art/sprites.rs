//! Sprite sheets: square frames that face +x, six to a row.

use std::collections::HashMap;

use super::pictures::{Filter, Pictures, size_of};
use crate::{
    client::{
        assets::{SPRITES, files},
        prelude::*,
    },
    model::Ship,
};

const COLUMNS: u32 = 6;
/// A body's frame is this many of its radii wide, so a robot of radius 14 is drawn about 44 across.
const RADII_PER_FRAME: f32 = 5.0;

/// A boss and its parts fill their frames each in its own way.
fn radii_per_frame(kind: RobotKind) -> f32 {
    match kind {
        RobotKind::Warden => 4.9,
        RobotKind::Crown => 5.4,
        RobotKind::Twins | RobotKind::Twin => 4.3,
        RobotKind::Strider => 3.7,
        RobotKind::Serpent => 4.7,
        RobotKind::Mason => 4.1,
        RobotKind::Leg | RobotKind::Link => 4.5,
        RobotKind::Mirror => 6.1,
        _ => RADII_PER_FRAME,
    }
}

/// Every sheet, by the name of its file.
#[derive(Resource)]
pub(crate) struct SpriteSheets(HashMap<&'static str, SpriteSheet>);

#[derive(Clone)]
pub(crate) struct SpriteSheet {
    pub image: Handle<Image>,
    /// The side of one frame, in pixels.
    side: f32,
}

/// The rows of a body's sheet, each of which holds its whole animation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SpriteVariant {
    Plain,
    Gold,
    White,
}

impl SpriteSheets {
    pub(super) fn new(pictures: &Pictures) -> Self {
        let mut sheets = HashMap::new();
        for (name, webp) in files(&SPRITES) {
            let side = (size_of(webp).x / COLUMNS) as f32;
            sheets.insert(name, SpriteSheet { side, image: pictures.decode(webp, Filter::Mipmaps) });
        }
        Self(sheets)
    }

    /// The sheet of this name. A robot that has no sheet yet looks like a grunt.
    pub fn named(&self, name: &str) -> &SpriteSheet {
        self.0.get(name).unwrap_or(&self.0["grunt"])
    }

    /// A robot whose hull has this radius, and whose animation has played `cycles` times.
    pub fn robot(&self, kind: RobotKind, radius: f32, variant: SpriteVariant, cycles: f32) -> Sprite {
        self.named(kind.name()).pose(radius * radii_per_frame(kind) / RADII_PER_FRAME, variant, cycles)
    }

    pub fn ship(&self, ship: Ship) -> &SpriteSheet {
        self.named(match ship {
            Ship::Scythe => "hero",
            Ship::Dart => "dart",
            Ship::Anvil => "anvil",
            Ship::Sower => "sower",
            Ship::Aegis => "aegis",
            Ship::Gemini => "gemini",
        })
    }
}

impl SpriteSheet {
    /// Where a frame is in the image.
    pub fn frame(&self, index: u32) -> Rect {
        let corner = UVec2::new(index % COLUMNS, index / COLUMNS).as_vec2() * self.side;
        Rect::from_corners(corner, corner + self.side)
    }

    /// The sheet's first frame, as a picture for the interface.
    pub fn icon(&self) -> ImageNode {
        ImageNode { rect: Some(self.frame(0)), ..ImageNode::new(self.image.clone()) }
    }

    pub fn sprite(&self, index: u32, width: f32) -> Sprite {
        Sprite { image: self.image.clone(), rect: Some(self.frame(index)), ..Sprite::sized(Vec2::splat(width)) }
    }

    /// The sprite of a body whose animation has played `cycles` times, of which only the fraction matters.
    pub fn pose(&self, radius: f32, variant: SpriteVariant, cycles: f32) -> Sprite {
        let row = variant as u32;
        let column = (cycles.fract() * COLUMNS as f32) as u32 % COLUMNS;
        self.sprite(row * COLUMNS + column, RADII_PER_FRAME * radius)
    }
}
