//! The arena's picture. It follows the rules and never changes them.
//!
//! Robots, the hub and the hero are sprites. Everything whose shape comes from a number in the
//! config is drawn afresh each frame into the [`Sketch`].

mod beams;
mod camera;
mod death;
mod effects;
mod flat;
mod floor;
mod hero;
mod labels;
mod palette;
mod particles;
mod robots;
mod sketch;
mod sprites;
mod xray;

pub(super) use camera::{Framing, Renderer};
pub(super) use death::explain_death;
pub(super) use labels::{Labels, Typeface};
pub(super) use palette::{Paint, Palette, Tone};
pub(super) use sketch::{Layer, Sketch};
pub(super) use sprites::Sheets;
pub(super) use xray::{Xray, draw_measure, draw_zone_edges};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Draw::Prepare, Draw::Shapes, Draw::Overlays, Draw::Commit).chain().in_set(Frame::Present),
    )
    .add_plugins((
        palette::plugin,
        camera::plugin,
        flat::plugin,
        floor::plugin,
        sketch::plugin,
        labels::plugin,
        sprites::plugin,
        particles::plugin,
        effects::plugin,
        xray::plugin,
    ))
    .add_systems(Update, (robots::dress_robots, robots::hide_buried_robots, hero::dress_hero).in_set(Draw::Prepare))
    // Within a layer, later shapes cover earlier ones: effects never hide a hazard.
    .add_systems(
        Update,
        (
            floor::draw_floor,
            beams::draw_forecast,
            floor::draw_scrap,
            particles::draw_particles,
            robots::draw_arrivals,
            robots::draw_robots,
            beams::draw_warnings,
            beams::draw_beams,
            hero::draw_hub,
            beams::draw_emitters,
            hero::draw_hero,
            death::draw_death,
        )
            .chain()
            .in_set(Draw::Shapes),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    Prepare,
    Shapes,
    Overlays,
    Commit,
}

/// What lies on top of what.
mod depth {
    pub const GROUND: f32 = -1.0;
    pub const FLOOR: f32 = 0.0;
    pub const ROBOTS: f32 = 1.0;
    pub const AIR: f32 = 10.0;
    pub const HUB: f32 = 11.0;
    pub const HUB_BOSS: f32 = 12.0;
    pub const HERO: f32 = 20.0;
    pub const TOP: f32 = 21.0;
    pub const LABELS: f32 = 22.0;
}

mod prelude {
    pub(super) use std::f32::consts::{PI, TAU};

    pub(super) use super::{Draw, Labels, Layer, Paint, Sketch, Tone, depth};
    pub(super) use crate::client::prelude::*;
}
