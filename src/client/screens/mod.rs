//! The interface: the HUD, prompts and menus, built from a few widgets.

mod hud;
mod lessons;
mod menu;
mod sheets;
pub(super) mod widgets;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, hud::plugin, lessons::plugin, menu::plugin));
}

/// As in 184,250.
pub(super) fn with_commas(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", with_commas(thousands)),
    }
}

/// As in 2:05.
fn minutes_and_seconds(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
