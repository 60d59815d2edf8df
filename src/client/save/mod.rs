//! What is kept between games: settings, progress and high scores. `docs/playing.md` describes the
//! file.

mod scores;
mod settings;
mod store;

pub(super) use scores::{Board, Entry};
use serde::{Deserialize, Serialize};
pub(super) use settings::Settings;
#[cfg(test)]
pub(super) use store::parse;
pub(super) use store::store;

use super::{platform::Host, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let (saved, notice) = store::load(app.world().resource());
    app.world_mut().resource_mut::<Notices>().extend(notice);
    app.insert_resource(Stored(saved.clone())).insert_resource(saved);
    app.add_systems(Last, store_changes.run_if(resource_changed::<Saved>));
}

/// Change this, and it is stored by the end of the frame.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Saved {
    pub settings: Settings,
    /// The latest arcade wave reached, which opens it for practice.
    pub furthest_wave: u32,
    /// Best first.
    scores: Vec<Entry>,
}

impl Default for Saved {
    fn default() -> Self {
        Self { settings: Settings::default(), furthest_wave: 1, scores: Vec::new() }
    }
}

/// [`Saved`] as it was when last stored.
#[derive(Resource)]
pub(super) struct Stored(Saved);

pub(super) fn store_changes(
    host: Res<Host>,
    mut saved: ResMut<Saved>,
    mut stored: ResMut<Stored>,
    mut notices: ResMut<Notices>,
) {
    if *saved == stored.0 {
        return;
    }
    // Taking in another copy's scores is no reason to store again.
    let saved = saved.bypass_change_detection();
    let keeps_own_settings = saved.settings != stored.0.settings;
    match store(&host, saved, keeps_own_settings) {
        Ok(notice) => {
            notices.extend(notice);
            stored.0 = saved.clone();
        }
        Err(problem) => notices.post(problem),
    }
}
