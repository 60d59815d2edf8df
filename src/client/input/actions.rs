//! Keys, mouse and pad, turned into actions by `leafwing-input-manager`.

use bevy::{input::InputSystems, prelude::*, window::WindowFocused};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

use super::devices::Devices;
use crate::client::save::{Control, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Control>::default(),
        InputManagerPlugin::<Stick>::default(),
        InputManagerPlugin::<Navigate>::default(),
    ))
    .add_systems(
        PreUpdate,
        (release_when_left, stretch_taps::<KeyCode>, stretch_taps::<MouseButton>, snap_triggers, follow_bindings)
            .chain()
            .after(InputSystems)
            .before(InputManagerSystem::Unify),
    );
    app.world_mut().spawn((InputMap::<Control>::default(), sticks(), navigation()));
}

/// The state of one kind of action.
pub(crate) type Actions<'w, 's, A> = Single<'w, 's, &'static ActionState<A>>;

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
#[actionlike(DualAxis)]
pub(crate) enum Stick {
    Left,
    Right,
}

/// Menus have fixed controls, so that no rebinding can lock a player out of them.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub(crate) enum Navigate {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

fn sticks() -> InputMap<Stick> {
    InputMap::default()
        .with_dual_axis(Stick::Left, GamepadStick::LEFT.with_circle_deadzone(0.2))
        .with_dual_axis(Stick::Right, GamepadStick::RIGHT.with_circle_deadzone(0.2))
}

fn navigation() -> InputMap<Navigate> {
    use GamepadControlDirection as Tilt;
    let directions = [
        (Navigate::Up, [KeyCode::ArrowUp, KeyCode::KeyW], GamepadButton::DPadUp, Tilt::LEFT_UP),
        (Navigate::Down, [KeyCode::ArrowDown, KeyCode::KeyS], GamepadButton::DPadDown, Tilt::LEFT_DOWN),
        (Navigate::Left, [KeyCode::ArrowLeft, KeyCode::KeyA], GamepadButton::DPadLeft, Tilt::LEFT_LEFT),
        (Navigate::Right, [KeyCode::ArrowRight, KeyCode::KeyD], GamepadButton::DPadRight, Tilt::LEFT_RIGHT),
    ];
    let mut map = InputMap::default();
    for (action, keys, button, tilt) in directions {
        map.insert_one_to_many(action, keys).insert(action, button).insert(action, tilt.threshold(0.6));
    }
    // Bevy's buttons answer to Enter and Space by themselves.
    map.with(Navigate::Confirm, KeyCode::NumpadEnter)
        .with(Navigate::Confirm, GamepadButton::South)
        .with(Navigate::Back, KeyCode::Escape)
        .with(Navigate::Back, GamepadButton::East)
}

fn follow_bindings(
    settings: Res<Settings>,
    devices: Res<Devices>,
    maps: Single<(&mut InputMap<Control>, &mut InputMap<Stick>, &mut InputMap<Navigate>)>,
) {
    let (mut controls, mut sticks, mut navigation) = maps.into_inner();
    if settings.is_changed() {
        *controls = settings.bindings.input_map();
    }
    if let Some(pad) = devices.pad {
        controls.set_gamepad(pad);
        sticks.set_gamepad(pad);
        navigation.set_gamepad(pad);
    }
}

/// A button that is let go in another program is never reported.
fn release_when_left(
    mut focus: MessageReader<WindowFocused>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
    mut touches: ResMut<Touches>,
) {
    if focus.read().filter(|window| !window.focused).count() > 0 {
        keys.release_all();
        mouse.release_all();
        touches.release_all();
    }
}

/// The library takes a trigger that is partly pulled as released and pressed again in every frame. So it is shown
/// only whether Bevy counts the trigger as down, which is from three quarters of the way.
fn snap_triggers(mut pads: Query<&mut Gamepad>) {
    for mut pad in &mut pads {
        for button in GamepadButton::all() {
            let value = f32::from(pad.pressed(button));
            pad.analog_mut().set(button, value);
        }
    }
}

/// The library sees only what is held as a frame begins, so a tap that fits inside one frame is
/// held until the next.
fn stretch_taps<T: Copy + Eq + std::hash::Hash + Send + Sync + 'static>(
    mut buttons: ResMut<ButtonInput<T>>,
    mut stretched: Local<Vec<T>>,
) {
    for button in stretched.drain(..) {
        if !buttons.just_pressed(button) {
            buttons.release(button);
        }
    }
    stretched.extend(buttons.get_just_pressed().filter(|&&button| !buttons.pressed(button)));
    for &button in &*stretched {
        buttons.clear_just_released(button);
        buttons.press(button);
    }
}
