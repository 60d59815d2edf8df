//! Instructions that name the buttons in use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::devices::Devices;
use crate::{
    client::save::{Control, Settings},
    config::campaign::Lesson,
};

/// Words instructions for the device in use. A `SystemParam` lets a system ask for several resources as one.
#[derive(SystemParam)]
pub(crate) struct Prompts<'w> {
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
}

/// What the player moves and aims with, in words.
struct Steering {
    walk: String,
    aim: String,
}

impl Prompts<'_> {
    /// The control's buttons on the device in use, as in "E or Right click".
    pub fn button(&self, control: Control) -> String {
        self.some_buttons(control, usize::MAX)
    }

    /// The first of the control's buttons, for where there is room for only one.
    pub fn first_button(&self, control: Control) -> String {
        self.some_buttons(control, 1)
    }

    fn some_buttons(&self, control: Control, most: usize) -> String {
        if self.devices.is_using_touchscreen {
            return match control {
                Control::Fire => "Aiming".into(),
                Control::Dash | Control::Reverse => control.to_string().to_uppercase(),
                _ => control.to_string(),
            };
        }
        let buttons = self.settings.bindings.buttons(control).iter();
        let in_use = buttons.filter(|button| button.is_on_pad() == self.devices.is_using_pad);
        let names: Vec<_> = in_use.take(most).map(|&button| self.devices.name(button)).collect();
        if names.is_empty() { "(not bound)".into() } else { names.join(" or ") }
    }

    /// A lesson in full.
    pub fn lesson(&self, lesson: Lesson) -> String {
        let Steering { walk, aim } = self.steering();
        match lesson {
            Lesson::Move => format!("Move with {walk}. Stay ahead of the beam."),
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

    fn steering(&self) -> Steering {
        let steering = |walk: &str, aim: &str| Steering { walk: walk.into(), aim: aim.into() };
        if self.devices.is_using_touchscreen {
            if self.settings.left_handed {
                steering("your right thumb", "your left thumb")
            } else {
                steering("your left thumb", "your right thumb")
            }
        } else if self.devices.is_using_pad {
            if self.settings.bindings.swap_sticks {
                steering("the right stick", "the left stick")
            } else {
                steering("the left stick", "the right stick")
            }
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
