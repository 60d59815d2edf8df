//! Chooses a desktop's graphics adapter, and adds Bevy's renderer with it.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backend, DeviceDescriptor, Instance, InstanceDescriptor, MemoryHints, RequestAdapterOptions};

/// By default memory comes in blocks of 128 MB, which the targets of a window that is being resized
/// would slowly fill.
const SMALL_BLOCKS: MemoryHints = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

/// This plugin must come after `WinitPlugin`. Like Bevy's own `RenderPlugin`, it panics if it cannot start.
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let instance = Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
    let settings = WgpuSettings { memory_hints: SMALL_BLOCKS, ..default() };
    let options = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let Ok(adapter) = block_on(instance.request_adapter(&options)) else { panic!("there is no graphics adapter") };
    let render_creation = match adapter.get_info().backend {
        Backend::Gl => with_open_gl(instance, adapter),
        backend => WgpuSettings { backends: Some(backend.into()), ..settings }.into(),
    };
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

/// Makes the device that Bevy draws with.
///
/// OpenGL can draw in a window only if its instance was given the display, which Bevy does not do.
fn with_open_gl(instance: Instance, adapter: Adapter) -> RenderCreation {
    let descriptor = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).unwrap_or_else(|error| panic!("{error}"));
    RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )
}
