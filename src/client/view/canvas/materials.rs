//! The two materials. A software renderer spends most of each frame in them, so they do very little.
//!
//! A `Material2d` tells Bevy which shader colours a mesh, and `AsBindGroup` hands the material's fields to that shader.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

type Specialized = Result<(), SpecializedMeshPipelineError>;

pub(super) fn plugin(app: &mut App) {
    // An embedded asset is built into the program, so the game needs no files beside it.
    embedded_asset!(app, "flat.wgsl");
    embedded_asset!(app, "lit.wgsl");
    app.add_plugins((Material2dPlugin::<Flat>::default(), Material2dPlugin::<Lit>::default()));
}

/// Shows a mesh's own colours. The colours are premultiplied by their alpha, so one mesh can hold both paint and light.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Flat {}

/// Shows a baked picture under moving lights. A corner's colour is the light that falls there, and the picture's alpha
/// says how much of that light it reflects. The corner's own alpha is how brightly the picture itself shows.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(crate) struct Lit {
    #[texture(0)]
    #[sampler(1)]
    pub picture: Handle<Image>,
    pub alpha_mode: AlphaMode2d,
}

impl Material2d for Flat {
    fn fragment_shader() -> ShaderRef {
        "embedded://doomsweep/client/view/canvas/flat.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Specialized {
        if let Some(fragment) = &mut pipeline.fragment {
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            }
        }
        ignore_depth(pipeline)
    }
}

impl Material2d for Lit {
    fn fragment_shader() -> ShaderRef {
        "embedded://doomsweep/client/view/canvas/lit.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Specialized {
        ignore_depth(pipeline)
    }
}

/// The opaque parts do not overlap and the rest is sorted, so nothing needs the depth buffer.
fn ignore_depth(pipeline: &mut RenderPipelineDescriptor) -> Specialized {
    if let Some(depth) = &mut pipeline.depth_stencil {
        depth.depth_write_enabled = Some(false);
        depth.depth_compare = Some(CompareFunction::Always);
    }
    Ok(())
}
