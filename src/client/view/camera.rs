//! Fits the arena to the window, and finds the pointer in it.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    post_process::bloom::Bloom,
    render::renderer::RenderAdapterInfo,
};

use super::prelude::*;
use crate::client::{
    input::Pointer,
    menus::{Menus, Page},
    save::Settings,
};

/// The least that is in view, in the interface's units. The arena takes 960 of them.
const STAGE: Vec2 = Vec2::new(1560.0, 1032.0);
const STAGE_ARENA_RADIUS: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .init_resource::<Shake>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (frame_arena, follow_pointer, follow_bloom_setting).chain().in_set(Draw::Prepare));
}

#[derive(Resource)]
pub(crate) struct Renderer {
    is_software: bool,
}

impl Renderer {
    pub fn has_bloom(&self, settings: &Settings) -> bool {
        settings.bloom.unwrap_or(!self.is_software)
    }
}

#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Framing {
    /// In logical pixels.
    window: Vec2,
    /// Logical pixels for each unit of the interface.
    ui_scale: f32,
    /// The arena's units for each unit of the interface.
    pub zoom: f32,
    /// The arena's units in one of the screen's own pixels.
    pub pixel: f32,
    /// How far the arena has made way for a menu, in the interface's units.
    aside: f32,
}

impl Framing {
    fn new(window: &Window, arena_radius: f32, aside: f32) -> Self {
        let size = window.size().max(Vec2::ONE);
        let (ui_scale, zoom) = ((size / STAGE).min_element(), arena_radius / STAGE_ARENA_RADIUS);
        Self { window: size, ui_scale, zoom, pixel: zoom / ui_scale / window.scale_factor(), aside }
    }

    /// The room to either side of the arena, in the interface's units.
    pub fn margin(&self) -> f32 {
        self.window.x / self.ui_scale / 2.0 - STAGE_ARENA_RADIUS
    }

    fn centre(&self) -> Vec2 {
        Vec2::NEG_X * self.aside * self.zoom
    }

    /// Shake is left out, so that it never spoils the aim.
    fn in_arena(&self, cursor: Vec2) -> Vec2 {
        self.centre() + (cursor - self.window / 2.0) * Vec2::new(1.0, -1.0) * self.zoom / self.ui_scale
    }
}

/// From 0 to 1. It dies away by itself.
#[derive(Resource, Default)]
pub(super) struct Shake(pub f32);

fn spawn_camera(mut commands: Commands, adapter: Res<RenderAdapterInfo>) {
    // A browser reports its software renderer only by name.
    let is_software = adapter.device_type == wgpu::DeviceType::Cpu
        || ["SwiftShader", "llvmpipe"].iter().any(|name| adapter.name.contains(name));
    commands.insert_resource(Renderer { is_software });
    // Shapes carry their own soft edges, which is far cheaper than multisampling.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn frame_arena(
    (time, tuning, session, menus, saved): (Res<Time<Real>>, Res<Tuning>, Res<Session>, Res<Menus>, Res<Saved>),
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
    (mut framing, mut shake, mut ui_scale): (ResMut<Framing>, ResMut<Shake>, ResMut<UiScale>),
) {
    const ASIDE: f32 = 272.0;
    const WIDEST_SHAKE: f32 = 9.0;
    let mut aside = framing.aside;
    let wanted = if session.is_demo || menus.page() == Some(Page::Ended) { ASIDE } else { 0.0 };
    aside.smooth_nudge(&wanted, 12.0, time.delta_secs());
    *framing = Framing::new(&window, tuning.arena.radius, if (aside - wanted).abs() < 0.1 { wanted } else { aside });
    if ui_scale.0 != framing.ui_scale {
        ui_scale.0 = framing.ui_scale;
    }

    shake.0 = (shake.0.min(1.0) - 2.2 * time.delta_secs()).max(0.0);
    let reach =
        if saved.settings.shake && !session.is_demo { WIDEST_SHAKE * shake.0 * shake.0 * framing.zoom } else { 0.0 };
    let seconds = time.elapsed_secs_wrapped();
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation =
        (framing.centre() + Vec2::new(ops::sin(seconds * 71.0), ops::sin(seconds * 89.0)) * reach).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = framing.zoom / framing.ui_scale;
    }
}

fn follow_pointer(
    framing: Res<Framing>,
    window: Single<&Window>,
    mut pointer: ResMut<Pointer>,
    mut before: Local<Option<Vec2>>,
) {
    if let Some(cursor) = window.cursor_position() {
        pointer.at = Some(framing.in_arena(cursor));
        pointer.is_aiming |= before.replace(cursor) != Some(cursor);
    }
}

fn follow_bloom_setting(
    mut commands: Commands,
    saved: Res<Saved>,
    renderer: Res<Renderer>,
    camera: Single<(Entity, Has<Bloom>), With<Camera>>,
) {
    match (renderer.has_bloom(&saved.settings), *camera) {
        (true, (camera, false)) => _ = commands.entity(camera).insert(Bloom { intensity: 0.18, ..Bloom::NATURAL }),
        (false, (camera, true)) => _ = commands.entity(camera).remove::<(Bloom, Hdr)>(),
        _ => {}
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
            let framing = Framing::new(&window, 700.0, 0.0);
            let corner = framing.in_arena(Vec2::ZERO);
            assert!(corner.x < -700.0 && corner.y > 700.0, "{width}×{height} clips the arena");
            assert!(corner.abs_diff_eq(Vec2::new(-(width as f32), height as f32) / 2.0 * framing.pixel, 0.01));
            assert_eq!(framing.in_arena(window.size() / 2.0), Vec2::ZERO);
        }
    }
}
