//! The player's preferences. None of them changes a key of the config.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use crate::{
    client::platform::Renderer,
    config::Difficulty,
    model::{Rung, Ship},
    replay::Assists,
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub difficulty: Difficulty,
    pub ship: Ship,
    pub rung: Rung,
    pub master_volume: Percent<0>,
    pub music_volume: Percent<0>,
    pub effects_volume: Percent<0>,
    pub mute: bool,
    pub fullscreen: bool,
    /// The size is in logical pixels, and is kept only once the window has been resized.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window_size: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub maximised: bool,
    pub graphics: Graphics,
    /// Until it is chosen, bloom is on unless the renderer is software.
    pub bloom: Option<bool>,
    pub shake: bool,
    pub reduced_flashes: bool,
    pub high_contrast: bool,
    pub speed: Percent<50>,
    pub auto_aim: bool,
    pub auto_fire: bool,
    pub ghost: bool,
    /// The right thumb walks and the left aims.
    pub left_handed: bool,
    /// The address of the daily board, and the name that runs are sent under. Either may be empty.
    pub board: String,
    pub name: String,
    pub unsent: Vec<Unsent>,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            ship: default(),
            rung: default(),
            master_volume: 100.into(),
            music_volume: 100.into(),
            effects_volume: 100.into(),
            mute: false,
            fullscreen: false,
            window_size: None,
            maximised: false,
            graphics: Graphics::Auto,
            bloom: None,
            shake: true,
            reduced_flashes: false,
            high_contrast: false,
            speed: 100.into(),
            auto_aim: false,
            auto_fire: false,
            ghost: true,
            left_handed: false,
            board: String::new(),
            name: String::new(),
            unsent: Vec::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn has_bloom(&self, renderer: &Renderer) -> bool {
        self.bloom.unwrap_or(!renderer.is_software)
    }

    pub fn is_unsent(&self, run: u32) -> bool {
        self.unsent.iter().any(|unsent| unsent.run == run)
    }

    pub fn assists(&self) -> Assists {
        Assists { speed_percent: self.speed.0 as u8, auto_aim: self.auto_aim, auto_fire: self.auto_fire }
    }
}

/// A run that the player asked to send, and that the board has not yet answered for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unsent {
    pub run: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Graphics {
    /// The game starts on `High`, and drops to `Low` if the machine proves too slow.
    Auto,
    High,
    Low,
}

/// A number from `LEAST` to 100, whatever a file says.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "i64")]
pub(crate) struct Percent<const LEAST: i64>(i64);

impl<const LEAST: i64> From<i64> for Percent<LEAST> {
    fn from(percent: i64) -> Self {
        Self(percent.clamp(LEAST, 100))
    }
}

impl<const LEAST: i64> Percent<LEAST> {
    /// The percentage as a fraction of 1.
    pub fn fraction(self) -> f32 {
        self.0 as f32 / 100.0
    }

    /// Moves by tens.
    pub(super) fn step(&mut self, steps: i32) {
        *self = (self.0 + 10 * i64::from(steps)).into();
    }
}

impl<const LEAST: i64> std::fmt::Display for Percent<LEAST> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}%", self.0)
    }
}
