//! The fight, with no menu in front of it, and the ways out of it.

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    window::{WindowFocused, WindowOccluded},
};

use leafwing_input_manager::prelude::ActionState;

use crate::client::{
    clock::Clock,
    input::{Actions, Thumbs},
    prelude::*,
    run::{LiveRun, Play},
    save::Control,
    seats::Seating,
};

pub(super) fn plugin(app: &mut App) {
    // `Frame::Command` does not run while the game starts up, but the window's focus must be followed even then.
    app.add_systems(PreUpdate, pause_when_left.before(Frame::Command))
        .add_systems(PreUpdate, (pause_on_key, restart_on_key, wait_for_pads).chain().in_set(Frame::Command));
}

/// Pauses when the window is hidden or loses the focus, or when a pad is unplugged.
///
/// A hidden tab runs no frames, so its leaving and its return arrive together. Every message is therefore looked at,
/// and not only the last.
fn pause_when_left(
    mut commands: Commands,
    live_run: Res<LiveRun>,
    seating: Res<Seating>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut has_focus: Local<bool>,
) {
    let was_hidden = occlusions.read().filter(|window| window.occluded).count() > 0;
    // A party stops only for a pad that has a seat, which `wait_for_pads` sees to.
    let mut was_left = pads.read().filter(|pad| pad.disconnected()).count() > 0 && !seating.is_in_play;
    for window in focus.read() {
        // A new window says that it has no focus before it is given any, and that is no leaving.
        if *has_focus && !window.focused {
            was_left = true;
        }
        *has_focus = window.focused;
    }

    // A designer who has gone from the lab to the config file wants to see what it does.
    let is_watching = live_run.is_played_by_bot() || (seating.is_online && seating.people().next().is_none());
    let is_at_stake = *stage == Stage::Run && !is_watching;
    if *screen == Screen::Playing && (was_hidden || (was_left && is_at_stake)) {
        commands.trigger(Goto::Open(Screen::Paused));
    }
}

/// The fight cannot go on while a seat lacks its pad, except in a room, where a bot flies that hero.
fn wait_for_pads(mut commands: Commands, seating: Res<Seating>, screen: Res<State<Screen>>, snapshot: Res<Snapshot>) {
    if *screen == Screen::Playing
        && snapshot.outcome.is_none()
        && seating.is_in_play
        && !seating.is_online
        && seating.unplugged().next().is_some()
    {
        commands.trigger(Goto::Open(Screen::Paused));
    }
}

fn pause_on_key(
    mut commands: Commands,
    devices: Query<&ActionState<Control>>,
    thumbs: Res<Thumbs>,
    screen: Res<State<Screen>>,
    seating: Res<Seating>,
    snapshot: Res<Snapshot>,
) {
    let is_pressed = devices.iter().any(|buttons| buttons.just_pressed(&Control::Pause))
        || thumbs.just_pressed.contains(&Control::Pause);
    if !is_pressed {
        return;
    }
    match screen.get() {
        // A room may be slow to agree that its run has ended, and there must be a way out meanwhile.
        Screen::Playing if snapshot.outcome.is_none() || seating.is_online => {
            commands.trigger(Goto::Open(Screen::Paused))
        }
        Screen::Paused => commands.trigger(Goto::Back),
        _ => {}
    }
}

/// A slip of the finger must not end a long run, so only a trial restarts in mid-fight.
fn restart_on_key(
    mut commands: Commands,
    buttons: Actions<Control>,
    thumbs: Res<Thumbs>,
    screen: Res<State<Screen>>,
    snapshot: Res<Snapshot>,
    seating: Res<Seating>,
    clock: Res<Clock>,
) {
    let may_restart = match screen.get() {
        Screen::Playing | Screen::Paused if seating.is_online => false,
        Screen::Playing => snapshot.setup.traits().is_trial || clock.hit_stop.is_frozen_on_death(),
        Screen::Paused | Screen::Ended => true,
        _ => false,
    };
    let is_pressed = buttons.just_pressed(&Control::Restart) || thumbs.just_pressed.contains(&Control::Restart);
    if may_restart && is_pressed {
        commands.trigger(Play::Again);
    }
}
