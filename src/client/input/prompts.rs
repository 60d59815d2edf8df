//! Instructions that name the buttons in use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::devices::Devices;
use crate::{
    client::save::{Control, Settings},
    config::campaign::Lesson,
};

#[derive(SystemParam)]
pub(crate) struct Prompts<'w> {
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
}

impl Prompts<'_> {
    /// The control's buttons on the device in use, as in "E or Right click".
    pub fn button(&self, control: Control) -> String {
        self.some_buttons(control, usize::MAX)
    }

    /// As [`Self::button`], where there is room for only one.
    pub fn first_button(&self, control: Control) -> String {
        self.some_buttons(control, 1)
    }

    fn some_buttons(&self, control: Control, most: usize) -> String {
        match control {
            _ if !self.devices.is_using_touchscreen => {}
            Control::Fire => return "Aiming".into(),
            Control::Dash | Control::Reverse => return control.to_string().to_uppercase(),
            _ => return control.to_string(),
        }
        let buttons = self.settings.bindings.buttons(control).iter();
        let in_use = buttons.filter(|button| button.is_on_pad() == self.devices.is_using_pad);
        let names: Vec<_> = in_use.take(most).map(|&button| self.devices.name(button)).collect();
        if names.is_empty() { "(not bound)".into() } else { names.join(" or ") }
    }

    pub fn lesson(&self, lesson: Lesson) -> String {
        let [walk, aim] = self.steering();
        match lesson {
            Lesson::Move => format!("Move with {walk}. Stay ahead of the beam."),
            Lesson::Cannon => {
                format!("Aim with {aim}. {} fires, and marks what it passes.", self.button(Control::Fire))
            }
            Lesson::Mark => {
                "Mark robots just before the beam takes them. Marked ones score; unmarked ones feed it.".into()
            }
            Lesson::Dash => {
                format!("{} dashes. Nothing can hurt you in a dash, not even the beam.", self.button(Control::Dash))
            }
            Lesson::Graze => "Graze the glow ahead of the beam to charge the meter and hold your chain.".into(),
            Lesson::Reverse => {
                format!(
                    "With a full meter, {} reverses the laser, and marked kills score more.",
                    self.button(Control::Reverse)
                )
            }
        }
    }

    /// The training's version of a lesson, which is short enough to read in mid-fight.
    pub fn drill(&self, lesson: Lesson) -> String {
        let [walk, aim] = self.steering();
        match lesson {
            Lesson::Move => format!("This is you. Move with {walk}"),
            Lesson::Cannon => format!("Aim with {aim}. {} marks a robot", self.button(Control::Fire)),
            Lesson::Mark => "Keep clear, and let the laser reap a marked robot".into(),
            Lesson::Dash => format!("Get close to the beam, then cross with {}", self.button(Control::Dash)),
            Lesson::Graze => "Ride the gold line ahead of the beam to charge".into(),
            Lesson::Reverse => format!("{} reverses the laser", self.button(Control::Reverse)),
        }
    }

    /// How to move and how to aim.
    fn steering(&self) -> [String; 2] {
        if self.devices.is_using_touchscreen {
            let sides = if self.settings.left_handed { ["right", "left"] } else { ["left", "right"] };
            return sides.map(|side| format!("your {side} thumb"));
        }
        let keys = |controls: [Control; 4]| {
            let names = controls.map(|control| self.button(control));
            let gap = if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
            names.join(gap).replace("Up Left Down Right", "the arrows")
        };
        match (self.devices.is_using_pad, self.settings.bindings.swap_sticks) {
            (false, _) => [keys(Control::MOVES), format!("the mouse or {}", keys(Control::AIMS))],
            (true, false) => ["the left stick", "the right stick"].map(String::from),
            (true, true) => ["the right stick", "the left stick"].map(String::from),
        }
    }
}
