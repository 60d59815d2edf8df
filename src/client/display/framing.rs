//! Fits the arena and the interface to the window.

use crate::client::{input::Devices, prelude::*};

/// The least that is in view on a desktop, in the interface's units.
const LEAST_VIEW: Vec2 = Vec2::new(1560.0, 1032.0);
/// Whatever its size in the config, the arena is drawn this large in the picture's units.
const ARENA_RADIUS: f32 = 480.0;
/// The side of anything that a finger must hit. At [`LEAST_TOUCHSCREEN_SCALE`] it is 44 logical pixels.
pub(crate) const FINGER: f32 = 70.0;
const LEAST_TOUCHSCREEN_SCALE: f32 = 0.63;
/// The width of a menu that lies beside the arena on a touch screen.
pub(crate) const TOUCHSCREEN_MENU_WIDTH: f32 = 520.0;
/// The room that the HUD takes above the arena in portrait, and the thumbs below or beside it.
const HUD_HEIGHT: f32 = 170.0;
const THUMB_ROOM: Vec2 = Vec2::new(270.0, 340.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Framing::new(&default(), ARENA_RADIUS, Layout::Desktop, 0.0))
        .init_resource::<Layout>()
        .add_systems(Update, fit_to_window.in_set(Frame::Follow));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Layout {
    #[default]
    Desktop,
    Landscape,
    Portrait,
}

impl Layout {
    pub fn is_touchscreen(self) -> bool {
        self != Self::Desktop
    }
}

/// The arena is drawn in the picture's units and the menus in the interface's. On a desktop the two are the
/// same. On a phone the interface's are larger, so that it can be read and touched.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Framing {
    /// In logical pixels.
    window: Vec2,
    scale_factor: f32,
    layout: Layout,
    /// Logical pixels for each unit of the interface.
    pub ui_scale: f32,
    /// Logical pixels for each unit of the picture.
    picture_scale: f32,
    /// The arena's units for each unit of the picture.
    pub zoom: f32,
    /// The arena's units in one of the screen's own pixels.
    pub pixel: f32,
    /// From the middle of the window to the arena's, in logical pixels with y down.
    offset: Vec2,
    /// How far the arena has made way for a menu, from 0 to 1.
    aside: f32,
}

impl Framing {
    fn new(window: &Window, arena_radius: f32, layout: Layout, aside: f32) -> Self {
        let size = window.size().max(Vec2::ONE);
        let fitted = (size / LEAST_VIEW).min_element();
        let ui_scale = if layout.is_touchscreen() { fitted.max(LEAST_TOUCHSCREEN_SCALE) } else { fitted };
        let (hud, thumbs) = (HUD_HEIGHT * ui_scale, THUMB_ROOM * ui_scale);
        let (side, offset) = match layout {
            Layout::Desktop => (LEAST_VIEW.y * fitted, Vec2::X * 290.0 * fitted * aside),
            Layout::Landscape => {
                (size.y.min(size.x - 2.0 * thumbs.x), Vec2::X * TOUCHSCREEN_MENU_WIDTH / 2.0 * ui_scale * aside)
            }
            Layout::Portrait => {
                let side = size.x.min(size.y / 2.0).min(size.y - hud - thumbs.y);
                (side, Vec2::Y * ((hud + side / 2.0).lerp(size.y / 4.0, aside) - size.y / 2.0))
            }
        };
        let picture_scale = side.max(size.min_element() / 2.0) / LEAST_VIEW.y;
        let (zoom, scale_factor) = (arena_radius / ARENA_RADIUS, window.scale_factor());
        let pixel = zoom / picture_scale / scale_factor;
        Self { window: size, scale_factor, layout, ui_scale, picture_scale, zoom, pixel, offset, aside }
    }

    /// The width for a text of the HUD that must hide nothing, in the interface's units.
    pub fn text_room(&self) -> f32 {
        let margin = (self.window.x / 2.0 - ARENA_RADIUS * self.picture_scale) / self.ui_scale;
        match self.layout {
            Layout::Desktop => margin - 110.0,
            Layout::Landscape => margin - 44.0,
            Layout::Portrait => self.view().x - 60.0,
        }
    }

    /// The window's size, in the interface's units.
    pub fn view(&self) -> Vec2 {
        self.window / self.ui_scale
    }

    /// Half of the window's size, in the picture's units.
    pub fn half_picture(&self) -> Vec2 {
        self.window / self.picture_scale / 2.0
    }

    /// The arena's units in a logical pixel.
    pub fn arena_scale(&self) -> f32 {
        self.zoom / self.picture_scale
    }

    /// A size of text in the picture's units, grown if a phone would make it too small to read.
    pub fn legible(&self, size: f32) -> f32 {
        const LEAST_PIXELS: f32 = 12.0;
        if self.layout.is_touchscreen() { size.max(LEAST_PIXELS / self.picture_scale) } else { size }
    }

    /// The point of the arena that is in the middle of the window.
    pub fn centre(&self) -> Vec2 {
        self.in_arena(self.window / 2.0)
    }

    /// The screen's own pixels for each unit of the interface and of the picture.
    pub fn text_scales(&self) -> Vec2 {
        Vec2::new(self.ui_scale, self.picture_scale) * self.scale_factor
    }

    /// Where a point of the arena is in the interface, from the top left.
    pub fn in_interface(&self, point: Vec2) -> Vec2 {
        (self.window / 2.0 + self.offset + point * Vec2::new(1.0, -1.0) / self.arena_scale()) / self.ui_scale
    }

    /// Shake is left out, so that it never spoils the aim.
    pub fn in_arena(&self, cursor: Vec2) -> Vec2 {
        (cursor - self.window / 2.0 - self.offset) * Vec2::new(1.0, -1.0) * self.arena_scale()
    }
}

fn fit_to_window(
    time: Res<Time<Real>>,
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    devices: Res<Devices>,
    window: Single<&Window>,
    mut layout: ResMut<Layout>,
    mut framing: ResMut<Framing>,
    mut ui_scale: ResMut<UiScale>,
) {
    layout.set_if_neq(match (devices.is_using_touchscreen, window.height() > window.width()) {
        (false, _) => Layout::Desktop,
        (true, false) => Layout::Landscape,
        (true, true) => Layout::Portrait,
    });
    let has_panel = match stage.get() {
        Stage::Demo | Stage::Over | Stage::Borrowed => true,
        Stage::Lab => *layout == Layout::Portrait,
        Stage::Run => false,
    };
    let (wanted, mut aside) = (f32::from(has_panel), framing.aside);
    aside.smooth_nudge(&wanted, 12.0, time.delta_secs());
    let aside = if (aside - wanted).abs() < 0.0004 { wanted } else { aside };
    *framing = Framing::new(&window, snapshot.tuning.arena.radius, *layout, aside);
    if ui_scale.0 != framing.ui_scale {
        ui_scale.0 = framing.ui_scale;
    }
}

#[cfg(test)]
mod tests {
    use bevy::window::WindowResolution;

    use super::*;

    #[test]
    fn the_arena_is_whole_and_the_aim_true_in_any_window() {
        for (width, height, scale_factor) in [(960, 540, 1.0), (1280, 1024, 1.25), (3440, 1440, 2.0), (600, 1200, 1.5)]
        {
            let window = Window {
                resolution: WindowResolution::new(width, height).with_scale_factor_override(scale_factor),
                ..default()
            };
            let framing = Framing::new(&window, 700.0, Layout::Desktop, 0.0);
            let corner = framing.in_arena(Vec2::ZERO);
            assert!(corner.x < -700.0 && corner.y > 700.0, "{width}×{height} clips the arena");
            assert!(corner.abs_diff_eq(Vec2::new(-(width as f32), height as f32) / 2.0 * framing.pixel, 0.01));
            assert_eq!(framing.in_arena(window.size() / 2.0), Vec2::ZERO);
        }
    }
}
