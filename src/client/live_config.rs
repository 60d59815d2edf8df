//! The config in force, which follows its file while the game runs.

use super::{Launch, platform::Host, prelude::*};
use crate::{
    Config, ConfigError,
    config::{Change, Source},
};

/// Reading the file this often works for every way of saving and every file system.
const POLL_SECONDS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    let config = app.world().resource::<Launch>().config.clone();
    let reading = app.world().resource::<Host>().read_config();
    app.insert_resource(LiveConfig { filed: config.clone(), config })
        .insert_resource(Watch { latest: reading.clone(), handled: reading, seconds: 0.0 })
        .add_systems(Update, follow_file.in_set(Frame::Command))
        .add_systems(Update, retune_run.in_set(Frame::Follow).run_if(resource_changed::<LiveConfig>));
}

#[derive(Resource)]
pub(super) struct LiveConfig {
    pub config: Config,
    /// What the file and the overrides last gave: `config` without the lab's unsaved changes.
    filed: Config,
}

impl LiveConfig {
    pub fn unsaved(&self) -> Vec<Change> {
        self.config.changes_from(&self.filed)
    }

    pub fn save(&self, host: &Host, notices: &mut Notices) {
        let changes = self.unsaved();
        let outcome = if changes.is_empty() {
            Ok("Nothing has changed".into())
        } else {
            host.save_config(&self.config, &changes)
        };
        notices.post(outcome.unwrap_or_else(|problem| format!("Not saved: {problem}")));
    }

    /// Takes only what the file changed, so a slider that is not saved yet stays where it is.
    fn refile(&mut self, filed: Config) -> Result<Vec<Change>, ConfigError> {
        let edits =
            filed.changes_from(&self.filed).into_iter().map(|change| Source::assignment(&change.key, &change.new));
        let config = self.config.with(&edits.collect::<Result<Vec<_>, _>>()?)?;
        let changes = config.changes_from(&self.config);
        *self = Self { config, filed };
        Ok(changes)
    }
}

#[derive(Resource)]
struct Watch {
    latest: Option<Result<Source, String>>,
    handled: Option<Result<Source, String>>,
    seconds: f32,
}

fn follow_file(
    time: Res<Time<Real>>,
    host: Res<Host>,
    mut watch: ResMut<Watch>,
    mut live: ResMut<LiveConfig>,
    mut notices: ResMut<Notices>,
) {
    watch.seconds += time.delta_secs();
    if watch.seconds < POLL_SECONDS {
        return;
    }
    watch.seconds = 0.0;
    // A file caught in the middle of a save does not read the same twice.
    let previous = std::mem::replace(&mut watch.latest, host.read_config());
    if previous != watch.latest || previous == watch.handled {
        return;
    }
    watch.handled = previous;
    let Some(reading) = watch.handled.clone() else {
        return;
    };
    let reloaded = reading.and_then(|source| {
        if source.text.trim().is_empty() {
            return Err("The config file is empty".into());
        }
        live.refile(host.config_from(&source)?).map_err(|error| error.to_string())
    });
    notices.problem =
        reloaded.as_ref().err().map(|problem| format!("{problem}\nThe last good values are still in force."));
    notices.extend(reloaded.iter().flatten().map(Change::to_string));
}

fn retune_run(live: Res<LiveConfig>, mut tuning: ResMut<Tuning>, mut session: ResMut<Session>) {
    *tuning = live.config.tuning.clone();
    session.is_custom |= live.config != Config::default();
}
