//! Keeps the pointer in the window during a fight, so that a shot never clicks another program.
//! macOS and browsers cannot do it, and there Bevy leaves the pointer free.

use bevy::window::{CursorGrabMode, CursorOptions};

use crate::client::{prelude::*, run::LiveRun};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, confine_pointer.in_set(Frame::Present));
}

fn confine_pointer(
    live_run: Res<LiveRun>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    window: Single<(&Window, &mut CursorOptions)>,
) {
    let (window, cursor) = window.into_inner();
    let is_fighting = *screen == Screen::Playing && *stage == Stage::Run && !live_run.is_played_by_bot();
    let wanted = if is_fighting && window.focused { CursorGrabMode::Confined } else { CursorGrabMode::None };
    cursor.map_unchanged(|cursor| &mut cursor.grab_mode).set_if_neq(wanted);
}
