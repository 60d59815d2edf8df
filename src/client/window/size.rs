//! Remembers the window's ordinary size, and whether it is maximised, from one launch to the next.

use bevy::{ecs::system::NonSendMarker, window::WindowResized, winit::WINIT_WINDOWS};

use crate::client::{
    platform::IS_DESKTOP,
    prelude::*,
    save::{ChangeSettings, Settings},
};

/// A desktop may animate a window to its full size before it says that it is maximised.
const SECONDS_TO_SETTLE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    // A page decides the size of its canvas.
    if IS_DESKTOP {
        // Bevy opens the window before any system runs.
        app.world_mut().run_system_cached(restore_size).expect("the window and the settings exist");
        app.add_systems(Update, remember_size.in_set(Frame::Follow));
    }
}

fn restore_size(settings: Res<Settings>, mut window: Single<&mut Window>) {
    /// Every renderer can draw a window this large.
    const LARGEST: f32 = 4096.0;
    if let Some([width, height]) = settings.window_size {
        let least = window.resize_constraints;
        let width = f32::from(width).clamp(least.min_width, LARGEST);
        let height = f32::from(height).clamp(least.min_height, LARGEST);
        window.resolution.set(width, height);
    }
    if settings.maximised {
        window.set_maximized(true);
    }
}

/// Saves the size once it has stopped changing.
fn remember_size(
    mut commands: Commands,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    window: Single<(Entity, &Window)>,
    mut resizes: MessageReader<WindowResized>,
    mut settling: Local<Option<Timer>>,
    _on_main_thread: NonSendMarker,
) {
    if resizes.read().count() > 0 {
        *settling = Some(Timer::from_seconds(SECONDS_TO_SETTLE, TimerMode::Once));
        return;
    }
    let Some(timer) = settling.as_mut() else { return };
    timer.tick(time.delta());
    if !timer.is_finished() {
        return;
    }
    *settling = None;

    let (entity, window) = *window;
    // A minimised window may report no size at all.
    if settings.fullscreen || window.size().min_element() == 0.0 {
        return;
    }
    // Bevy can maximise a window, but only winit knows whether the user has.
    let is_maximised =
        WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).is_some_and(|window| window.is_maximized()));
    commands.trigger(ChangeSettings::Maximised(is_maximised));
    if !is_maximised {
        commands.trigger(ChangeSettings::WindowSize(window.size().round().as_u16vec2().into()));
    }
}
