//! Moving through the menus with any device, and opening the pause menu.

use bevy::{input::gamepad::GamepadConnectionEvent, window::WindowFocused};

use super::{Menus, Page, pages};
use crate::client::{
    input::{Actions, Button, Control, Devices, Navigate},
    prelude::*,
};

/// The keys that were steering a moment ago must not pick from the end screen.
const SETTLING_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Click>()
        .add_message::<MenuSound>()
        .add_message::<WindowFocused>()
        .add_systems(Update, (pause_when_left, navigate, capture_button, list_items).chain().in_set(Frame::Command));
}

/// The mouse on an item: 0 steps for pointing at it, else the way that it was clicked.
#[derive(Message, Clone, Copy)]
pub(crate) struct Click {
    pub item: usize,
    pub steps: i32,
}

#[derive(Message, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
}

fn pause_when_left(
    mut focus: MessageReader<WindowFocused>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    (session, run): (Res<Session>, Res<Run>),
    mut menus: ResMut<Menus>,
    (mut keys, mut mouse): (ResMut<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
) {
    let has_lost_focus = focus.read().last().is_some_and(|window| !window.focused);
    if has_lost_focus {
        keys.release_all();
        mouse.release_all();
    }
    let has_lost_pad = pads.read().filter(|pad| pad.disconnected()).count() > 0;
    // In the lab the designer has gone to the config file, and wants to see what it does.
    let is_at_stake = session.pilot.is_none() && run.outcome.is_none() && run.setup.mode != Mode::Lab;
    if (has_lost_focus || has_lost_pad) && is_at_stake && !menus.is_open() {
        menus.show(Page::Paused);
    }
}

fn navigate(
    mut commands: Commands,
    (controls, navigation): (Actions<Control>, Actions<Navigate>),
    (time, session, run): (Res<Time<Real>>, Res<Session>, Res<Run>),
    (mut menus, mut saved): (ResMut<Menus>, ResMut<Saved>),
    mut clicks: MessageReader<Click>,
    mut sounds: MessageWriter<MenuSound>,
) {
    let click = clicks.read().copied().max_by_key(|click| click.steps != 0);
    if menus.rebinding.is_some() {
        return;
    }
    if controls.just_pressed(&Control::Fullscreen) {
        saved.settings.fullscreen ^= true;
    }
    let page = menus.page();
    let is_dead = session.death.is_some() && session.freeze > 0.0;
    if controls.just_pressed(&Control::Restart)
        && (matches!(page, Some(Page::Paused | Page::Ended)) || (page.is_none() && is_dead))
    {
        return commands.queue(pages::play_again);
    }
    let is_pausing = controls.just_pressed(&Control::Pause);
    if page.is_none() {
        if is_pausing && run.outcome.is_none() {
            menus.show(Page::Paused);
        }
        return;
    }
    menus.seconds_open += time.delta_secs();
    if menus.items.is_empty() || (page == Some(Page::Ended) && menus.seconds_open < SETTLING_SECONDS) {
        return;
    }

    let pressed = |action| i32::from(navigation.just_pressed(&action));
    let moved =
        (menus.cursor() as i32 + pressed(Navigate::Down) - pressed(Navigate::Up)).rem_euclid(menus.items.len() as i32);
    let cursor = click.map_or(moved as usize, |click| click.item.min(menus.items.len() - 1));
    if let Some((_, chosen)) = menus.stack.last_mut().filter(|(_, chosen)| *chosen != cursor) {
        *chosen = cursor;
        sounds.write(MenuSound::Move);
    }
    let item = menus.items[cursor].clone();
    let turned = if item.is_dial { pressed(Navigate::Right) - pressed(Navigate::Left) } else { 0 };
    let steps = turned + pressed(Navigate::Confirm) + click.map_or(0, |click| click.steps);
    if steps != 0 {
        commands.queue(move |world: &mut World| (item.action)(world, steps.signum()));
    } else if pressed(Navigate::Back) == 1 || (is_pausing && page == Some(Page::Paused)) {
        menus.back();
    } else {
        return;
    }
    sounds.write(MenuSound::Choose);
}

fn capture_button(
    time: Res<Time<Real>>,
    devices: Res<Devices>,
    mut menus: ResMut<Menus>,
    mut saved: ResMut<Saved>,
    mut was_waiting: Local<bool>,
) {
    // The press that chose the control is not its new button.
    let pressed = devices.just_pressed.filter(|_| *was_waiting);
    menus.rebinding = menus.rebinding.and_then(|(control, seconds)| match pressed {
        None => Some((control, seconds - time.delta_secs())).filter(|_| seconds > 0.0),
        Some(Button::Key(KeyCode::Escape)) if control != Control::Pause => None,
        Some(button) => {
            saved.settings.bindings.bind(control, button);
            None
        }
    });
    *was_waiting = menus.rebinding.is_some();
}

fn list_items(world: &mut World) {
    let items = world.resource::<Menus>().page().map(|page| page.items(world));
    world.resource_mut::<Menus>().items = items.unwrap_or_default();
}
