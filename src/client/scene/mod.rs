//! What is in the arena now: the [`Snapshot`](crate::snapshot::Snapshot) that the picture, the HUD and the sound read.

mod cues;
mod publish;

use bevy::prelude::*;
pub(super) use cues::{SceneCue, SectorInView};
pub(super) use publish::{PredictedScene, PreviewScene, publish_first_snapshot};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((publish::plugin, cues::plugin));
}
