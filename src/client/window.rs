//! The window, and Bevy's own plugins.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    log::LogPlugin,
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
};

use super::{platform, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_fullscreen_setting.in_set(Frame::Present));
}

pub(super) fn open() -> Result<App, String> {
    let impossible =
        |cause: &str| format!("The game cannot open because {cause}; `doomsweep sim` runs it without a window.");
    platform::check_graphics().map_err(impossible)?;
    let window = Window {
        title: "Doomsweep".into(),
        name: Some("doomsweep".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 200.0, ..default() },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let log = LogPlugin { filter: "error".into(), ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log);

    // Bevy's only way to say that the display will not answer is to panic.
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    added.map(|()| app).map_err(|payload| {
        let detail = payload.downcast_ref::<String>().and_then(|text| text.lines().next()?.rsplit(": ").next());
        impossible(&format!("there is no display that works ({})", detail.unwrap_or("no reason given")))
    })
}

pub(super) fn run(mut app: App) -> Result<(), String> {
    if app.run().is_success() { Ok(()) } else { Err("The game stopped because of the error above.".into()) }
}

fn follow_fullscreen_setting(saved: Res<Saved>, mut window: Single<&mut Window>, mut applied: Local<bool>) {
    if *applied != saved.settings.fullscreen {
        *applied = saved.settings.fullscreen;
        window.mode =
            if *applied { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    }
}
