//! The camera: where it points, how it shakes, and whether bright things bloom.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    post_process::bloom::Bloom,
    ui::picking_backend::UiPickingCamera,
};

use super::prelude::*;
use crate::client::platform::Renderer;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shake>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (aim_camera, follow_bloom_setting).in_set(Draw::Commit));
}

/// Asks for the picture to be shaken.
#[derive(Message)]
pub(super) struct Shake {
    /// The strength runs from 0 to 1.
    pub strength: f32,
}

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

/// A `Local` belongs to one system and keeps its value between frames, which lets a shake die away.
fn aim_camera(
    time: Res<Time<Real>>,
    framing: Res<Framing>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
    mut shakes: MessageReader<Shake>,
    mut strength: Local<f32>,
) {
    const WIDEST_SHAKE: f32 = 9.0;
    const DECAY_A_SECOND: f32 = 2.2;
    for shake in shakes.read() {
        *strength = strength.max(shake.strength);
    }
    *strength = (*strength - DECAY_A_SECOND * time.delta_secs()).max(0.0);

    let may_shake = settings.shake && *stage != Stage::Demo;
    let reach = if may_shake { WIDEST_SHAKE * *strength * *strength * framing.zoom } else { 0.0 };
    // Two sine waves of unrelated speeds look random.
    let seconds = time.elapsed_secs_wrapped();
    let wobble = Vec2::new(ops::sin(seconds * 71.0), ops::sin(seconds * 89.0));

    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = (framing.centre() + wobble * reach).extend(0.0);
    if let Projection::Orthographic(orthographic) = &mut *projection {
        orthographic.scale = framing.arena_scale();
    }
}

fn follow_bloom_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    renderer: Res<Renderer>,
    detail: Res<Detail>,
    camera: Single<(Entity, Has<Bloom>), With<Camera>>,
) {
    let (camera, has_bloom) = *camera;
    let wants_bloom = settings.has_bloom(&renderer) && *detail == Detail::High;
    if wants_bloom && !has_bloom {
        commands.entity(camera).insert(Bloom { intensity: 0.06, ..Bloom::OLD_SCHOOL });
    } else if !wants_bloom && has_bloom {
        // `Bloom` requires `Hdr`. Bevy adds a required component by itself, but does not remove it.
        commands.entity(camera).remove::<(Bloom, Hdr)>();
    }
}
