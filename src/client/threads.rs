//! Runs each schedule on one thread. The systems are so short that waking a thread for each costs more
//! than it saves, and takes time from a software renderer. Drawing still overlaps the next frame.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, render::RenderApp};

/// This plugin must come after those that make the schedules.
pub(super) fn plugin(app: &mut App) {
    keep_to_one_thread(app.world_mut());
    // On macOS the renderer must hand some work to the main thread, which only the usual executor does.
    if !cfg!(target_os = "macos")
        && let Some(renderer) = app.get_sub_app_mut(RenderApp)
    {
        keep_to_one_thread(renderer.world_mut());
    }
}

fn keep_to_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
