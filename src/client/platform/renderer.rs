//! Finds out whether there is a graphics card.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Renderer>().add_systems(Startup, identify_renderer);
}

#[derive(Resource, Default)]
pub(crate) struct Renderer {
    /// The processor draws every pixel, for want of a graphics card.
    pub is_software: bool,
}

/// `If` has Bevy skip the system when the resource is missing, as it is in tests, where a bare `Res` would be an error.
fn identify_renderer(adapter: If<Res<RenderAdapterInfo>>, mut renderer: ResMut<Renderer>) {
    // A browser reports its software renderer only by name.
    let has_software_name = adapter.name.contains("SwiftShader") || adapter.name.contains("llvmpipe");
    renderer.is_software = adapter.device_type == wgpu::DeviceType::Cpu || has_software_name;
}
