//! Making waves and passing them on: the editor, the extra campaigns and the user's own, share codes and dropped files.

mod choice;
mod drafts;
mod editor;
mod fields;
mod handles;
mod menu;
mod panel;
mod preview;
mod rating;
mod receiving;
mod saving;
mod sharing;
mod timeline;

use bevy::prelude::*;
pub(super) use editor::{Editor, ReturnToEditor};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        editor::plugin,
        saving::plugin,
        drafts::plugin,
        sharing::plugin,
        receiving::plugin,
        preview::plugin,
        rating::plugin,
        handles::plugin,
        timeline::plugin,
        panel::plugin,
        choice::plugin,
        menu::plugin,
    ));
}
