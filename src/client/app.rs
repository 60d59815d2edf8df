//! Puts the client together.

use bevy::prelude::*;

use super::{
    audio, board, hud, input, lab,
    launch::Launch,
    notices,
    platform::{self, Host},
    save, screens, session, states, threads, ui, view, window, workshop,
};

/// Opens the game and returns when it is closed.
pub(crate) fn play(launch: Launch, host: Host) -> Result<(), String> {
    let mut app = window::open()?;
    add_game(&mut app, launch, host);
    app.add_plugins((audio::plugin, window::plugin));
    window::run(app)
}

/// All but the sound and the window's own behaviour, so that tests can drive it with neither.
pub(super) fn add_game(app: &mut App, launch: Launch, host: Host) {
    app.insert_resource(launch).insert_resource(host);
    app.add_plugins((states::plugin, notices::plugin, platform::plugin, save::plugin, input::plugin, ui::plugin));
    app.add_plugins((
        session::plugin,
        board::plugin,
        view::plugin,
        hud::plugin,
        workshop::plugin,
        screens::plugin,
        lab::plugin,
        threads::plugin,
    ));
}
