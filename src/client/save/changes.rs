//! The only place where the settings change.

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    bindings::{Binding, Control},
    settings::{Graphics, Settings, Unsent},
};
use crate::{
    client::{platform::Renderer, words::on_or_off},
    config::Difficulty,
    model::{Rung, Ship},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_settings);
}

/// Any system may trigger this event. An observer, which Bevy runs whenever its event is triggered, makes the change.
#[derive(Event, Clone)]
pub(crate) enum ChangeSettings {
    /// Moves a percentage by this many steps, or flips a switch.
    Turn(Setting, i32),
    Difficulty(Difficulty),
    Ship(Ship),
    Rung(Rung),
    WindowSize([u16; 2]),
    Maximised(bool),
    Bind(Control, Binding),
    ResetBindings,
    Board(String),
    Name(String),
    /// Adds a run to those that wait to be sent to the board.
    Queue(Unsent),
    Unqueue(u32),
    /// Takes over another machine's settings, except for its window and the runs that it has yet to send.
    Import(Box<Settings>),
}

/// A setting that one row of a menu can show and change.
#[derive(Component, Clone, Copy)]
pub(crate) enum Setting {
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    Speed,
    Graphics,
    Bloom,
    Mute,
    Fullscreen,
    Shake,
    ReducedFlashes,
    HighContrast,
    AutoAim,
    AutoFire,
    Ghost,
    SwapSticks,
    LeftHanded,
}

impl Setting {
    pub fn value(self, settings: &Settings, renderer: &Renderer) -> String {
        match self {
            Self::MasterVolume => settings.master_volume.to_string(),
            Self::MusicVolume => settings.music_volume.to_string(),
            Self::EffectsVolume => settings.effects_volume.to_string(),
            Self::Speed => settings.speed.to_string(),
            Self::Graphics => settings.graphics.to_string(),
            Self::Bloom => on_or_off(settings.has_bloom(renderer)).into(),
            Self::Mute => on_or_off(settings.mute).into(),
            Self::Fullscreen => on_or_off(settings.fullscreen).into(),
            Self::Shake => on_or_off(settings.shake).into(),
            Self::ReducedFlashes => on_or_off(settings.reduced_flashes).into(),
            Self::HighContrast => on_or_off(settings.high_contrast).into(),
            Self::AutoAim => on_or_off(settings.auto_aim).into(),
            Self::AutoFire => on_or_off(settings.auto_fire).into(),
            Self::Ghost => on_or_off(settings.ghost).into(),
            Self::SwapSticks => on_or_off(settings.bindings.swap_sticks).into(),
            Self::LeftHanded => on_or_off(settings.left_handed).into(),
        }
    }

    fn turn(self, steps: i32, settings: &mut Settings, renderer: &Renderer) {
        match self {
            Self::MasterVolume => settings.master_volume.step(steps),
            Self::MusicVolume => settings.music_volume.step(steps),
            Self::EffectsVolume => settings.effects_volume.step(steps),
            Self::Speed => settings.speed.step(steps),
            Self::Graphics => {
                let choices = Graphics::VARIANTS;
                let index = (settings.graphics as i32 + steps).rem_euclid(choices.len() as i32);
                settings.graphics = choices[index as usize];
            }
            Self::Bloom => settings.bloom = Some(!settings.has_bloom(renderer)),
            Self::Mute => settings.mute = !settings.mute,
            Self::Fullscreen => settings.fullscreen = !settings.fullscreen,
            Self::Shake => settings.shake = !settings.shake,
            Self::ReducedFlashes => settings.reduced_flashes = !settings.reduced_flashes,
            Self::HighContrast => settings.high_contrast = !settings.high_contrast,
            Self::AutoAim => settings.auto_aim = !settings.auto_aim,
            Self::AutoFire => settings.auto_fire = !settings.auto_fire,
            Self::Ghost => settings.ghost = !settings.ghost,
            Self::SwapSticks => settings.bindings.swap_sticks = !settings.bindings.swap_sticks,
            Self::LeftHanded => settings.left_handed = !settings.left_handed,
        }
    }
}

fn change_settings(change: On<ChangeSettings>, renderer: Res<Renderer>, mut settings: ResMut<Settings>) {
    match change.clone() {
        ChangeSettings::Turn(setting, steps) => setting.turn(steps, &mut settings, &renderer),
        ChangeSettings::Difficulty(difficulty) => settings.difficulty = difficulty,
        ChangeSettings::Ship(ship) => settings.ship = ship,
        ChangeSettings::Rung(rung) => settings.rung = rung,
        ChangeSettings::WindowSize(size) => settings.window_size = Some(size),
        ChangeSettings::Maximised(is_maximised) => settings.maximised = is_maximised,
        ChangeSettings::Bind(control, button) => settings.bindings.bind(control, button),
        ChangeSettings::ResetBindings => settings.bindings = default(),
        ChangeSettings::Board(address) => settings.board = address,
        ChangeSettings::Name(name) => settings.name = name,
        ChangeSettings::Queue(unsent) => settings.unsent.push(unsent),
        ChangeSettings::Unqueue(run) => settings.unsent.retain(|unsent| unsent.run != run),
        ChangeSettings::Import(theirs) => {
            let Settings { fullscreen, window_size, maximised, unsent, .. } = settings.clone();
            *settings = Settings { fullscreen, window_size, maximised, unsent, ..*theirs };
        }
    }
}
