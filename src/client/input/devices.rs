//! Which device is in use, and what its buttons are called.

use std::collections::{HashMap, HashSet};

use bevy::input::{
    InputSystems,
    keyboard::{Key, KeyboardInput},
};

use crate::client::{platform::has_touchscreen, prelude::*, save::Binding};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Devices { is_using_touchscreen: has_touchscreen(), ..default() })
        .add_systems(PreUpdate, watch_devices.after(InputSystems).before(Frame::Command));
}

/// The device that the player used last, which decides the prompts and the layout.
#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// A button that went down in this frame.
    pub just_pressed: Option<Binding>,
    /// The pad that was used last.
    pub(super) pad: Option<Entity>,
    pub(super) is_using_pad: bool,
    pub is_using_touchscreen: bool,
    /// What is printed on each key, learnt as it is pressed.
    letters: HashMap<KeyCode, String>,
}

impl Devices {
    /// What the player calls this button.
    pub fn name(&self, button: Binding) -> String {
        match button {
            Binding::Key(KeyCode::Escape) => "Esc".into(),
            Binding::Key(key) => self.key_name(key),
            Binding::Mouse(button) => format!("{button:?} click"),
            Binding::Pad(GamepadButton::LeftTrigger) => "LB".into(),
            Binding::Pad(GamepadButton::LeftTrigger2) => "LT".into(),
            Binding::Pad(GamepadButton::RightTrigger) => "RB".into(),
            Binding::Pad(GamepadButton::RightTrigger2) => "RT".into(),
            Binding::Pad(button) => format!("Pad {button:?}").replace("DPad", ""),
        }
    }

    /// A key that has not been pressed yet goes by its code, so that `KeyW` is "W" and `ArrowUp` is "Up".
    fn key_name(&self, key: KeyCode) -> String {
        match self.letters.get(&key) {
            Some(letter) => letter.clone(),
            None => format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Arrow", ""),
        }
    }
}

pub(super) fn watch_devices(
    mut devices: ResMut<Devices>,
    mut keys: MessageReader<KeyboardInput>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    pads: Query<(Entity, &Gamepad)>,
    mut tilted_pads: Local<HashSet<Entity>>,
) {
    devices.just_pressed = mouse.get_just_pressed().next().map(|&button| Binding::Mouse(button));
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        devices.just_pressed = Some(Binding::Key(key.key_code));
        if let Key::Character(letter) = &key.logical_key
            && letter.chars().all(char::is_alphabetic)
        {
            devices.letters.insert(key.key_code, letter.to_uppercase());
        }
    }

    if devices.just_pressed.is_some() || touches.any_just_pressed() {
        devices.is_using_pad = false;
    }
    for (entity, pad) in &pads {
        let pressed = pad.get_just_pressed().next().map(|&button| Binding::Pad(button));
        let is_tilted = pad.left_stick().length().max(pad.right_stick().length()) > 0.5;
        // Only a new tilt counts, or someone leaning on a stick would keep the menus from everyone else.
        let is_newly_tilted = is_tilted && !tilted_pads.contains(&entity);
        if is_tilted {
            tilted_pads.insert(entity);
        } else {
            tilted_pads.remove(&entity);
        }
        if pressed.is_some() || is_newly_tilted {
            devices.pad = Some(entity);
            devices.is_using_pad = true;
            devices.just_pressed = devices.just_pressed.or(pressed);
        }
    }

    if touches.any_just_pressed() {
        devices.is_using_touchscreen = true;
    } else if devices.just_pressed.is_some() || devices.is_using_pad {
        devices.is_using_touchscreen = false;
    }
}
