//! The camera, which follows the framing, shakes and blooms.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    post_process::bloom::Bloom,
    ui::picking_backend::UiPickingCamera,
};

use super::prelude::*;
use crate::client::platform::Renderer;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Jolt>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (aim_camera, follow_bloom_setting).in_set(Draw::Commit));
}

/// Shakes the picture, with a strength from 0 to 1.
#[derive(Message)]
pub(super) struct Jolt(pub f32);

fn spawn_camera(mut commands: Commands) {
    // Shapes carry their own soft edges, which is far cheaper than multisampling.
    commands.spawn((
        Camera2d,
        CompositingSpace::Srgb,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        UiPickingCamera,
    ));
}

fn aim_camera(
    time: Res<Time<Real>>,
    framing: Res<Framing>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
    mut jolts: MessageReader<Jolt>,
    mut shake: Local<f32>,
) {
    const WIDEST_SHAKE: f32 = 9.0;
    *shake = (jolts.read().map(|jolt| jolt.0).fold(*shake, f32::max) - 2.2 * time.delta_secs()).max(0.0);
    let reach =
        if settings.shake && *stage != Stage::Demo { WIDEST_SHAKE * *shake * *shake * framing.zoom } else { 0.0 };
    let seconds = time.elapsed_secs_wrapped();
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation =
        (framing.centre() + Vec2::new(ops::sin(seconds * 71.0), ops::sin(seconds * 89.0)) * reach).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = framing.arena_scale();
    }
}

fn follow_bloom_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    renderer: Res<Renderer>,
    detail: Res<Detail>,
    camera: Single<(Entity, Has<Bloom>), With<Camera>>,
) {
    match (settings.has_bloom(&renderer) && *detail == Detail::High, *camera) {
        (true, (camera, false)) => _ = commands.entity(camera).insert(Bloom { intensity: 0.06, ..Bloom::OLD_SCHOOL }),
        (false, (camera, true)) => _ = commands.entity(camera).remove::<(Bloom, Hdr)>(),
        _ => {}
    }
}
