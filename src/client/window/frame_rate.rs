//! Draws few frames while nothing moves or nobody can see it.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    window::{WindowEvent, WindowOccluded},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::client::{
    clock::Clock,
    input::{Actions, Navigate},
    prelude::*,
};

/// A pad cannot wake the window, so a paused game still looks often enough to catch a press.
const WAIT_WITH_A_PAD: Duration = Duration::from_millis(50);
const WAIT: Duration = Duration::from_millis(250);
/// A menu takes a few frames to answer a press, and they come at full speed.
const SECONDS_TO_SETTLE: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>().add_systems(Update, (watch_window, pace_frames).chain().in_set(Frame::Present));
}

#[derive(Resource, Default)]
struct Activity {
    /// The time since the player last did anything in the window.
    quiet_seconds: f32,
    is_covered: bool,
    is_minimised: bool,
}

/// Only the main thread may ask winit about a window, and a `NonSendMarker` makes Bevy run the system there.
fn watch_window(
    time: Res<Time<Real>>,
    window: Single<Entity, With<Window>>,
    navigation: Actions<Navigate>,
    mut events: MessageReader<WindowEvent>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut activity: ResMut<Activity>,
    _on_main_thread: NonSendMarker,
) {
    let is_quiet = events.read().count() == 0 && navigation.get_pressed().is_empty();
    activity.quiet_seconds = if is_quiet { activity.quiet_seconds + time.delta_secs() } else { 0.0 };
    if let Some(latest) = occlusions.read().last() {
        activity.is_covered = latest.occluded;
    }
    // X11 and Windows do not report a minimised window as covered.
    let is_minimised = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window)?.is_minimized());
    activity.is_minimised = is_minimised.unwrap_or(false);
}

fn pace_frames(
    clock: Res<Clock>,
    activity: Res<Activity>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    pads: Query<(), With<Gamepad>>,
    mut winit: ResMut<WinitSettings>,
) {
    // A room's run goes on behind any menu.
    let screen = if clock.room.is_some() && *stage == Stage::Run { Screen::Playing } else { **screen };
    *winit = pace(&activity, screen, **stage, !pads.is_empty());
}

fn pace(activity: &Activity, screen: Screen, stage: Stage, has_pad: bool) -> WinitSettings {
    let is_still = !screen.is_in_motion() && stage != Stage::Demo && activity.quiet_seconds > SECONDS_TO_SETTLE;
    let is_hidden = activity.is_covered || activity.is_minimised;
    if is_hidden || is_still {
        let wait = if has_pad && !is_hidden { WAIT_WITH_A_PAD } else { WAIT };
        let idle = UpdateMode::reactive_low_power(wait);
        WinitSettings { focused_mode: idle, unfocused_mode: idle }
    } else {
        WinitSettings::game()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_game_that_is_hidden_or_paused_and_left_alone_waits_between_frames() {
        let waits =
            |activity, screen, stage| pace(&activity, screen, stage, false).focused_mode != UpdateMode::Continuous;
        let quiet = || Activity { quiet_seconds: 5.0, ..default() };
        assert!(waits(quiet(), Screen::Paused, Stage::Run));
        assert!(!waits(default(), Screen::Paused, Stage::Run));
        assert!(!waits(quiet(), Screen::Playing, Stage::Run));
        assert!(!waits(quiet(), Screen::Title, Stage::Demo));
        assert!(waits(Activity { is_minimised: true, ..default() }, Screen::Title, Stage::Demo));
        assert!(waits(Activity { is_covered: true, ..default() }, Screen::Playing, Stage::Lab));
    }
}
