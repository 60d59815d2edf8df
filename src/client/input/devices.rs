//! Which device is in use, and what its buttons are called.

use std::collections::HashMap;

use bevy::input::{
    InputSystems,
    keyboard::{Key, KeyboardInput},
};

use super::{Bindings, Button, Control};
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Devices>().add_systems(PreUpdate, watch_devices.after(InputSystems));
}

#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// A button that went down in this frame.
    pub just_pressed: Option<Button>,
    /// The pad that was touched last.
    pub(super) pad: Option<Entity>,
    is_using_pad: bool,
    /// What is printed on each key, learnt as it is pressed.
    letters: HashMap<KeyCode, String>,
}

impl Devices {
    pub fn name(&self, button: Button) -> String {
        let name = match button {
            Button::Key(KeyCode::Escape) => "Esc",
            Button::Key(key) => {
                let plain = || {
                    ["Key", "Digit", "Arrow"].iter().fold(format!("{key:?}"), |name, prefix| name.replace(prefix, ""))
                };
                return self.letters.get(&key).cloned().unwrap_or_else(plain);
            }
            Button::Mouse(button) => return format!("{button:?} click"),
            Button::Pad(GamepadButton::LeftTrigger) => "LB",
            Button::Pad(GamepadButton::LeftTrigger2) => "LT",
            Button::Pad(GamepadButton::RightTrigger) => "RB",
            Button::Pad(GamepadButton::RightTrigger2) => "RT",
            Button::Pad(button) => return format!("Pad {button:?}").replace("DPad", ""),
        };
        name.into()
    }

    /// The control's buttons on the device in use, as in "E or Right click".
    pub fn prompt(&self, bindings: &Bindings, control: Control) -> String {
        let buttons =
            bindings.buttons(control).iter().filter(|button| matches!(button, Button::Pad(_)) == self.is_using_pad);
        let names: Vec<_> = buttons.map(|&button| self.name(button)).collect();
        if names.is_empty() { "(not bound)".into() } else { names.join(" or ") }
    }

    /// How to move and how to aim.
    pub fn steering_prompts(&self, bindings: &Bindings) -> [String; 2] {
        let keys = |controls: [Control; 4]| {
            let names = controls.map(|control| self.prompt(bindings, control));
            let gap = if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
            names.join(gap).replace("Up Left Down Right", "the arrows")
        };
        match (self.is_using_pad, bindings.swap_sticks) {
            (false, _) => [keys(Control::MOVES), format!("the mouse or {}", keys(Control::AIMS))],
            (true, false) => ["the left stick", "the right stick"].map(String::from),
            (true, true) => ["the right stick", "the left stick"].map(String::from),
        }
    }
}

fn watch_devices(
    mut devices: ResMut<Devices>,
    mut keys: MessageReader<KeyboardInput>,
    mouse: Res<ButtonInput<MouseButton>>,
    pads: Query<(Entity, &Gamepad)>,
) {
    devices.just_pressed = mouse.get_just_pressed().next().map(|&button| Button::Mouse(button));
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        devices.just_pressed = Some(Button::Key(key.key_code));
        if let Key::Character(letter) = &key.logical_key
            && letter.chars().all(char::is_alphabetic)
        {
            devices.letters.insert(key.key_code, letter.to_uppercase());
        }
    }
    devices.is_using_pad &= devices.just_pressed.is_none();
    for (entity, pad) in &pads {
        let pressed = pad.get_just_pressed().next().map(|&button| Button::Pad(button));
        if pressed.is_some() || pad.left_stick().length().max(pad.right_stick().length()) > 0.5 {
            (devices.pad, devices.is_using_pad) = (Some(entity), true);
            devices.just_pressed = devices.just_pressed.or(pressed);
        }
    }
}
