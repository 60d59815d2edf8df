//! Starts Bevy, and says why if it cannot.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};

use crate::client::platform;

/// Makes an app with Bevy's own plugins and none of the game's.
pub(crate) fn open() -> Result<App, String> {
    let impossible =
        |cause: &str| format!("The game cannot open because {cause}; `doomsweep sim` runs it without a window.");
    platform::check_display().map_err(impossible)?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    let plugins = bevy_plugins();
    let mut app = App::new();
    let started = catch_panic(|| {
        app.add_plugins(plugins);
    });
    match started {
        Ok(()) => Ok(app),
        Err(message) => Err(impossible(&explain(&message))),
    }
}

/// Bevy's `DefaultPlugins`, set up for this game.
fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Doomsweep".into(),
        name: Some("doomsweep".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 200.0, ..default() },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
        // A browser would otherwise ask its host for a `.meta` file beside each piece of music.
        .set(AssetPlugin { file_path: platform::asset_folder(), meta_check: AssetMetaCheck::Never, ..default() })
        // In a browser, this plugin would replace the hook that shows a panic on the page.
        .disable::<PanicHandlerPlugin>();
    with_renderer(plugins)
}

/// A desktop chooses its own graphics adapter.
#[cfg(not(target_family = "wasm"))]
fn with_renderer(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<bevy::render::RenderPlugin>().add_after::<bevy::winit::WinitPlugin>(super::adapter::plugin)
}

/// A browser keeps Bevy's renderer as it is.
#[cfg(target_family = "wasm")]
fn with_renderer(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

/// Runs the app until its window is closed.
pub(crate) fn run(mut app: App) -> Result<(), String> {
    /// Bevy's status after Ctrl-C or SIGTERM, which are ways to quit and not faults.
    const INTERRUPTED: u8 = 130;
    match app.run() {
        AppExit::Error(status) if status.get() != INTERRUPTED => {
            Err("The game stopped because of the error above.".into())
        }
        _ => Ok(()),
    }
}

/// Has glibc return large blocks of memory to the system.
///
/// Left to itself, glibc keeps ever larger blocks once they are freed. With a software renderer those
/// are whole frames, a set for each size that the window is dragged through. Small blocks
/// are kept, because that renderer takes and frees megabytes of them in every frame.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to be told")]
fn give_back_large_blocks() {
    for (setting, bytes) in [(libc::M_MMAP_THRESHOLD, 1 << 20), (libc::M_TRIM_THRESHOLD, 16 << 20)] {
        // SAFETY: `mallopt` takes two integers, and no other thread has been started yet.
        unsafe { libc::mallopt(setting, bytes) };
    }
}

/// Turns a panic into its message. Bevy's plugins have no other way to say that they cannot start.
fn catch_panic(work: impl FnOnce()) -> Result<(), String> {
    // A browser cannot unwind, so there the usual hook is all that reports a panic.
    if cfg!(panic = "abort") {
        work();
        return Ok(());
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    outcome.map_err(|payload| panic_message(payload.as_ref()))
}

/// A panic carries a `String` if its message was formatted, and otherwise a `&str`.
fn panic_message(payload: &(dyn Any + Send)) -> String {
    if let Some(message) = payload.downcast_ref::<String>() {
        message.clone()
    } else if let Some(&message) = payload.downcast_ref::<&str>() {
        message.to_owned()
    } else {
        "no reason was given".to_owned()
    }
}

fn explain(panic: &str) -> String {
    match panic.strip_prefix("Failed to build event loop: ") {
        Some(detail) => format!("there is no display that works ({detail})"),
        None => format!("the engine did not start ({})", panic.trim()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fault_of_the_display_is_blamed_on_the_display() {
        assert_eq!(
            explain("Failed to build event loop: XNotSupported"),
            "there is no display that works (XNotSupported)"
        );
        assert_eq!(explain("Library libfoo.so is missing"), "the engine did not start (Library libfoo.so is missing)");
    }
}
