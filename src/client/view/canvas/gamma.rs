//! Blends colours as they are stored, in sRGB, as a paint program does. Glows look as they were drawn,
//! and a software renderer spends half as long on each pixel.
//!
//! The camera's `CompositingSpace::Srgb` gives a render target that converts nothing. But the same setting makes
//! sprites convert each pixel while the interface converts none, so it is hidden from the rest of the renderer. Every
//! colour and texture holds sRGB numbers, and only the last copy to the window converts them.

use bevy::{
    asset::{embedded_asset, load_embedded_asset},
    core_pipeline::blit::{BlitPipeline, init_blit_pipeline},
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        camera::ExtractedCamera,
        renderer::{RenderAdapter, RenderDevice},
        view::ExtractedView,
    },
};
use wgpu::{DownlevelFlags, SamplerDescriptor, TextureFormat};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "gamma.wgsl");
    // Bevy renders in a second app with a world of its own, which a game without a renderer does not have.
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app.add_systems(RenderStartup, replace_last_copy.after(init_blit_pipeline));
    render_app.add_systems(
        Render,
        (forget_color_space, choose_format_for_open_gl)
            .after(RenderSystems::ExtractCommands)
            .before(RenderSystems::PrepareAssets),
    );
}

fn replace_last_copy(server: Res<AssetServer>, device: Res<RenderDevice>, mut blit: ResMut<BlitPipeline>) {
    blit.fragment_shader = load_embedded_asset!(&*server, "gamma.wgsl");
    blit.sampler = device.create_sampler(&SamplerDescriptor { lod_max_clamp: 0.0, ..default() });
}

fn forget_color_space(mut cameras: Query<&mut ExtractedCamera>) {
    for mut camera in &mut cameras {
        camera.compositing_space = None;
    }
}

/// Bevy gives an 8-bit target a second view in sRGB, which OpenGL and WebGL refuse. A 10-bit target has none.
fn choose_format_for_open_gl(adapter: Res<RenderAdapter>, mut views: Query<&mut ExtractedView>) {
    if adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::VIEW_FORMATS) {
        return;
    }
    for mut view in &mut views {
        if view.target_format == TextureFormat::Rgba8Unorm {
            view.target_format = TextureFormat::Rgb10a2Unorm;
        }
    }
}
