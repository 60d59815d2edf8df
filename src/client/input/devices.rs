//! Which device is in use, and what its buttons are called.

use std::collections::HashMap;

use bevy::input::{
    InputSystems,
    keyboard::{Key, KeyboardInput},
};

use crate::client::{platform::has_touchscreen, prelude::*, save::Binding};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Devices { is_using_touchscreen: has_touchscreen(), ..default() })
        .add_systems(PreUpdate, watch_devices.after(InputSystems).before(Frame::Command));
}

#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// A button that went down in this frame.
    pub just_pressed: Option<Binding>,
    /// The pad that was touched last.
    pub(super) pad: Option<Entity>,
    pub(super) is_using_pad: bool,
    pub is_using_touchscreen: bool,
    /// What is printed on each key, learnt as it is pressed.
    letters: HashMap<KeyCode, String>,
}

impl Devices {
    pub fn name(&self, button: Binding) -> String {
        let name = match button {
            Binding::Key(KeyCode::Escape) => "Esc",
            Binding::Key(key) => {
                let plain = || {
                    ["Key", "Digit", "Arrow"].iter().fold(format!("{key:?}"), |name, prefix| name.replace(prefix, ""))
                };
                return self.letters.get(&key).cloned().unwrap_or_else(plain);
            }
            Binding::Mouse(button) => return format!("{button:?} click"),
            Binding::Pad(GamepadButton::LeftTrigger) => "LB",
            Binding::Pad(GamepadButton::LeftTrigger2) => "LT",
            Binding::Pad(GamepadButton::RightTrigger) => "RB",
            Binding::Pad(GamepadButton::RightTrigger2) => "RT",
            Binding::Pad(button) => return format!("Pad {button:?}").replace("DPad", ""),
        };
        name.into()
    }
}

fn watch_devices(
    mut devices: ResMut<Devices>,
    mut keys: MessageReader<KeyboardInput>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    pads: Query<(Entity, &Gamepad)>,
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
    devices.is_using_pad &= devices.just_pressed.is_none() && !touches.any_just_pressed();
    for (entity, pad) in &pads {
        let pressed = pad.get_just_pressed().next().map(|&button| Binding::Pad(button));
        if pressed.is_some() || pad.left_stick().length().max(pad.right_stick().length()) > 0.5 {
            (devices.pad, devices.is_using_pad) = (Some(entity), true);
            devices.just_pressed = devices.just_pressed.or(pressed);
        }
    }
    devices.is_using_touchscreen = touches.any_just_pressed()
        || (devices.is_using_touchscreen && devices.just_pressed.is_none() && !devices.is_using_pad);
}
