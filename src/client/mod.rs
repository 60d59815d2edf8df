//! What a person touches: the window, controls, picture, sound, menus and saves.
//!
//! It reads the rules' components and messages, and writes only an [`Intent`](crate::Intent).

mod assets;
mod audio;
mod frame_times;
mod input;
mod lab;
#[cfg(any(test, target_family = "wasm"))]
mod link;
mod live_config;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod measure;
mod menus;
mod notices;
pub(crate) mod platform;
mod records;
mod save;
mod screens;
mod session;
#[cfg(test)]
mod tests;
mod view;
mod window;

use bevy::prelude::*;

use platform::Host;

use crate::{Config, Difficulty, Setup, bots::Bot, rules};

/// What the command line, or a link, asked for.
#[derive(Resource, Clone)]
pub(crate) struct Launch {
    pub config: Config,
    /// The run to start at once, if the menus are skipped. Its campaign serves every run.
    pub setup: Setup,
    pub skips_menus: bool,
    /// These hold for every run.
    pub seed: Option<u64>,
    pub bot: Option<Bot>,
    /// For the first run, in place of the saved choice.
    pub difficulty: Option<Difficulty>,
}

/// The order of work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Menus, the lab and the config file have their say.
    Command,
    /// The session takes in what the rules did.
    Follow,
    Present,
}

/// Opens the game and returns when it is closed.
pub(crate) fn play(launch: Launch, host: Host) -> Result<(), String> {
    let mut app = window::open()?;
    add_game(&mut app, launch, host);
    window::run(app)
}

fn add_game(app: &mut App, launch: Launch, host: Host) {
    add_logic(app, launch, host);
    app.add_plugins((window::plugin, view::plugin, screens::plugin, lab::plugin, audio::plugin, frame_times::plugin));
}

/// The part that needs no window, and that the tests drive.
fn add_logic(app: &mut App, launch: Launch, host: Host) {
    app.insert_resource(launch).insert_resource(host);
    app.configure_sets(Update, (Frame::Command, Frame::Follow, Frame::Present).chain());
    app.add_plugins((rules::plugin, notices::plugin, save::plugin, live_config::plugin, input::plugin));
    app.add_plugins((menus::plugin, session::plugin, records::plugin));
}

/// What nearly every client file needs.
mod prelude {
    pub(super) use bevy::{math::ops, prelude::*};

    pub(super) use super::{
        Frame,
        notices::Notices,
        save::Saved,
        session::{Clock, Session},
    };
    pub(super) use crate::{
        Mode, RobotKind,
        config::Tuning,
        geometry::Straight,
        rules::{body::Position, health::Health, hero::Hero, laser::Laser, messages::Cue, robots::Robot, run::Run},
    };
}
