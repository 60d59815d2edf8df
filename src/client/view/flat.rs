//! A material that shows only a mesh's own colours. A software renderer spends most of each frame
//! on these pixels, so the shader does nothing else.

use bevy::{
    asset::embedded_asset,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "flat.wgsl");
    app.add_plugins(Material2dPlugin::<Flat>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Flat {
    pub alpha_mode: AlphaMode2d,
}

impl Material2d for Flat {
    fn fragment_shader() -> ShaderRef {
        "embedded://doomsweep/client/view/flat.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }
}
