//! Instructions that name the buttons in use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{controllers::is_on_device, devices::Devices};
use crate::{
    client::{
        save::{Control, Keymap, Settings},
        seats::{Device, Seating},
    },
    config::campaign::Lesson,
    model::Seat,
};

/// Words instructions for a device. A `SystemParam` lets a system ask for several resources as one.
#[derive(SystemParam)]
pub(crate) struct Prompts<'w> {
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
    seating: Res<'w, Seating>,
}

impl Prompts<'_> {
    /// The wording for whichever device was used last.
    pub fn in_use(&self) -> Wording<'_> {
        let device = match self.devices.pad {
            Some(pad) if self.devices.is_using_pad => Device::Pad(pad),
            _ => Device::KeysAndMouse,
        };
        self.wording(Keymap::MAIN, device)
    }

    /// The wording for a seat's own device, or for the one in use if the run is no party's.
    pub fn of(&self, seat: Seat) -> Wording<'_> {
        match self.seating.device(seat) {
            Some(device) if self.seating.is_in_play => {
                self.wording(Keymap::of(self.seating.settings_seat(seat), device), device)
            }
            _ => self.in_use(),
        }
    }

    fn wording(&self, keymap: Keymap, device: Device) -> Wording<'_> {
        Wording { devices: &self.devices, settings: &self.settings, seating: &self.seating, keymap, device }
    }
}

/// Instructions for one device.
pub(crate) struct Wording<'a> {
    devices: &'a Devices,
    settings: &'a Settings,
    seating: &'a Seating,
    keymap: Keymap,
    device: Device,
}

/// What the player moves and aims with, in words.
struct Steering {
    walk: String,
    aim: String,
}

impl Wording<'_> {
    fn is_touchscreen(&self) -> bool {
        self.device == Device::KeysAndMouse && self.devices.is_using_touchscreen
    }

    /// The control's buttons, as in "E or Right click".
    pub fn button(&self, control: Control) -> String {
        self.some_buttons(control, usize::MAX)
    }

    /// The first of the control's buttons, for where there is room for only one.
    pub fn first_button(&self, control: Control) -> String {
        self.some_buttons(control, 1)
    }

    fn some_buttons(&self, control: Control, most: usize) -> String {
        if self.is_touchscreen() {
            return match control {
                Control::Fire => "Aiming".into(),
                Control::Dash | Control::Reverse | Control::Brake => control.to_string().to_uppercase(),
                _ => control.to_string(),
            };
        }
        let buttons = self.settings.bindings_of(self.keymap).buttons(control).into_iter();
        let in_use = buttons.filter(|&button| is_on_device(button, self.device, self.seating, self.settings));
        let names: Vec<_> = in_use.take(most).map(|button| self.devices.name(button)).collect();
        if names.is_empty() { "(not bound)".into() } else { names.join(" or ") }
    }

    /// A lesson in full.
    pub fn lesson(&self, lesson: Lesson) -> String {
        let Steering { walk, aim } = self.steering();
        match lesson {
            Lesson::Move => format!("Move with {walk}. Stay ahead of the beam."),
            Lesson::Cannon if self.device.is_half_a_keyboard() => {
                "Your cannon aims and fires by itself, and marks what it passes.".into()
            }
            Lesson::Cannon => {
                format!("Aim with {aim}. {} fires, and marks what it passes.", self.button(Control::Fire))
            }
            Lesson::Mark => {
                "Mark robots just before the beam takes them. Marked ones score; unmarked ones feed it.".into()
            }
            Lesson::Dash => {
                format!(
                    "{} dashes to the small ring. Nothing can hurt you on the way, not even the beam.",
                    self.button(Control::Dash)
                )
            }
            Lesson::Graze => "Graze the glow ahead of the beam to charge the meter and hold your chain.".into(),
            Lesson::Reverse => {
                format!(
                    "With a full meter, {} reverses the laser and slows it, and marked kills score more.",
                    self.button(Control::Reverse)
                )
            }
        }
    }

    /// The training's version of a lesson, which is short enough to read in mid-fight.
    pub fn drill(&self, lesson: Lesson) -> String {
        let Steering { walk, aim } = self.steering();
        match lesson {
            Lesson::Move => format!("This is you. Move with {walk}"),
            Lesson::Cannon => format!("Aim with {aim}. {} marks a robot", self.button(Control::Fire)),
            Lesson::Mark => "Keep clear, and let the laser reap a marked robot".into(),
            Lesson::Dash => format!("Walk at the beam. When the small ring is past it, {}", self.button(Control::Dash)),
            Lesson::Graze => "Ride the gold line ahead of the beam to charge".into(),
            Lesson::Reverse => format!("{} reverses the laser", self.button(Control::Reverse)),
        }
    }

    /// What the Overseer moves its pointer with.
    pub fn pointing(&self) -> String {
        if self.device == Device::KeysAndMouse && !self.is_touchscreen() {
            "the mouse".into()
        } else {
            self.steering().walk
        }
    }

    /// A hero's controls, in brief.
    pub fn summary(&self) -> String {
        let [dash, reverse] = [Control::Dash, Control::Reverse].map(|control| self.first_button(control));
        let cannon = if self.device.is_half_a_keyboard() {
            "It aims and fires by itself".into()
        } else {
            format!("{} fires", self.first_button(Control::Fire))
        };
        format!("Move with {}\n{cannon}\n{dash} dashes, {reverse} reverses", self.steering().walk)
    }

    fn steering(&self) -> Steering {
        let steering = |walk: &str, aim: &str| Steering { walk: walk.into(), aim: aim.into() };
        if self.is_touchscreen() {
            if self.settings.left_handed {
                steering("your right thumb", "your left thumb")
            } else {
                steering("your left thumb", "your right thumb")
            }
        } else if let Device::Pad(_) = self.device {
            if self.settings.bindings_of(self.keymap).swap_sticks {
                steering("the right stick", "the left stick")
            } else {
                steering("the left stick", "the right stick")
            }
        } else if self.seating.seat_of(Device::RightKeys).is_some() {
            steering(&self.keys(Control::MOVES), "the mouse")
        } else {
            Steering { walk: self.keys(Control::MOVES), aim: format!("the mouse or {}", self.keys(Control::AIMS)) }
        }
    }

    /// The keys of four directions, as in "WASD" or "the arrows".
    fn keys(&self, directions: [Control; 4]) -> String {
        let names = directions.map(|control| self.button(control));
        let are_single_letters = names.iter().all(|name| name.chars().count() == 1);
        let separator = if are_single_letters { "" } else { " " };
        names.join(separator).replace("Up Left Down Right", "the arrows")
    }
}
