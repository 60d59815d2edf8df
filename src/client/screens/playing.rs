//! The fight, with no menu in front of it, and the ways out of it.

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    window::{WindowFocused, WindowOccluded},
};

use crate::{
    client::{
        clock::Clock,
        input::{Actions, Thumbs},
        live_files::LiveCampaign,
        notices::Notice,
        platform::{is_day, today},
        prelude::*,
        run::{LiveRun, Play},
        save::{Control, Settings},
        ui::kit::dashed_date,
    },
    config::Campaign,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), (warn_of_problems, say_what_begins))
        // It must follow the window's focus from the start, when no press counts yet.
        .add_systems(PreUpdate, pause_when_left.before(Frame::Command))
        .add_systems(PreUpdate, (pause_on_key, restart_on_key).chain().in_set(Frame::Command));
}

/// A link may start something other than what the player came for.
fn say_what_begins(snapshot: Res<Snapshot>, live: Res<LiveCampaign>, mut notices: MessageWriter<Notice>) {
    let Snapshot { setup, ticks: 0, .. } = &*snapshot else { return };
    if setup.traits().is_daily && is_day(setup.seed) && setup.seed != today() {
        let date = dashed_date(setup.seed);
        notices.write(Notice(format!(
            "This is the rush of {date}, not today's. The one that counts for the board is under Modes."
        )));
    }
    if snapshot.lesson.is_some() && live.campaign != Campaign::default() {
        notices.write(Notice(
            "A short training comes first, and then the campaign that you opened. Pause to skip it.".into(),
        ));
    }
}

fn warn_of_problems(settings: Res<Settings>, snapshot: Res<Snapshot>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(
        snapshot
            .tuning
            .why_nothing_arrives(snapshot.setup.mode)
            .map(|reason| Notice(format!("With this config {reason}"))),
    );
    notices.write_batch(
        settings.bindings.gaps().into_iter().map(|gap| Notice(format!("{gap} See Settings, then Controls."))),
    );
}

/// A hidden tab runs no frames, so its leaving and its return arrive together. Any leaving counts.
fn pause_when_left(
    mut commands: Commands,
    live_run: Res<LiveRun>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut has_focus: Local<bool>,
) {
    let times_hidden = occlusions.read().filter(|window| window.occluded).count();
    // A new window says that it has no focus before it is given any, and that is no leaving.
    let losses = focus.read().filter(|window| std::mem::replace(&mut *has_focus, window.focused) && !window.focused);
    let times_left = losses.count() + pads.read().filter(|pad| pad.disconnected()).count();
    // A designer who has gone from the lab to the config file wants to see what it does.
    let is_at_stake = *stage == Stage::Run && !live_run.is_played_by_bot();
    if *screen == Screen::Playing && (times_hidden > 0 || (times_left > 0 && is_at_stake)) {
        commands.trigger(Goto::Open(Screen::Paused));
    }
}

fn pause_on_key(
    mut commands: Commands,
    buttons: Actions<Control>,
    thumbs: Res<Thumbs>,
    screen: Res<State<Screen>>,
    snapshot: Res<Snapshot>,
) {
    match screen.get() {
        _ if !buttons.just_pressed(&Control::Pause) && !thumbs.just_pressed.contains(&Control::Pause) => {}
        Screen::Playing if snapshot.outcome.is_none() => commands.trigger(Goto::Open(Screen::Paused)),
        Screen::Paused => commands.trigger(Goto::Back),
        _ => {}
    }
}

fn restart_on_key(mut commands: Commands, buttons: Actions<Control>, screen: Res<State<Screen>>, clock: Res<Clock>) {
    let may_restart = match screen.get() {
        Screen::Playing => clock.hit_stop.is_frozen_on_death(),
        screen => matches!(screen, Screen::Paused | Screen::Ended),
    };
    if may_restart && buttons.just_pressed(&Control::Restart) {
        commands.trigger(Play::Again);
    }
}
