//! Making waves and passing them on: the editor, the user's own campaigns, share codes and dropped files.

mod choice;
mod claim;
mod drafts;
mod editor;
mod edits;
mod fields;
mod grips;
mod handles;
mod level;
mod menu;
mod new_fixtures;
mod overlays;
mod own_campaigns;
mod panel;
mod preview;
mod rating;
mod receiving;
mod saving;
mod sharing;
mod tab;
mod timeline;

use bevy::prelude::*;
pub(super) use claim::SharedClaim;
pub(super) use editor::{Editor, ReturnToEditor};
pub(super) use level::Level;
pub(super) use own_campaigns::{OwnCampaign, read_own_campaigns};
pub(super) use saving::Open;
pub(super) use sharing::Share;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        editor::plugin,
        saving::plugin,
        drafts::plugin,
        sharing::plugin,
        receiving::plugin,
        preview::plugin,
        rating::plugin,
        claim::plugin,
        overlays::plugin,
        handles::plugin,
        edits::plugin,
        timeline::plugin,
        panel::plugin,
        choice::plugin,
        menu::plugin,
    ));
}
