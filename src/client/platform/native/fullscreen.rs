//! Fullscreen, which on a desktop is a mode of the window.

use bevy::window::{MonitorSelection, Window, WindowMode};

pub(crate) fn has_fullscreen() -> bool {
    true
}

pub(crate) fn is_fullscreen(window: &Window) -> bool {
    window.mode != WindowMode::Windowed
}

pub(crate) fn set_fullscreen(window: &mut Window, is_on: bool) {
    window.mode =
        if is_on { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
}
