//! The campaign in force, which follows its file as the config does.

use bevy::time::common_conditions::on_real_timer;

use super::{
    current::Session,
    file_watch::{FileWatch, POLL},
};
use crate::{
    client::{launch::Launch, notices::Notice, platform::Host, prelude::*},
    config::Campaign,
};

pub(super) fn plugin(app: &mut App) {
    let campaign = app.world().resource::<Launch>().setup.campaign.clone();
    let watch = FileWatch::new(app.world().resource::<Host>().read_campaign());
    app.insert_resource(LiveCampaign { campaign, problem: None, watch })
        .add_systems(Update, follow_file.before(Frame::Follow).run_if(on_real_timer(POLL)))
        .add_observer(set_campaign);
}

#[derive(Resource)]
pub(crate) struct LiveCampaign {
    pub campaign: Campaign,
    /// What is wrong with the file, until that is mended.
    pub problem: Option<String>,
    watch: FileWatch,
}

#[derive(Event)]
pub(crate) struct SetCampaign(pub Campaign);

fn follow_file(mut commands: Commands, host: Res<Host>, mut live: ResMut<LiveCampaign>) {
    let Some(reading) = live.watch.news(host.read_campaign()) else { return };
    let campaign = reading.and_then(|source| Campaign::from_source(&source).map_err(|error| error.to_string()));
    live.problem =
        campaign.as_ref().err().map(|problem| format!("{problem}\nThe last good campaign is still in force."));
    campaign.into_iter().for_each(|campaign| commands.trigger(SetCampaign(campaign)));
}

fn set_campaign(
    set: On<SetCampaign>,
    mut live: ResMut<LiveCampaign>,
    mut session: ResMut<Session>,
    mut notices: MessageWriter<Notice>,
) {
    live.campaign = set.0.clone();
    let Snapshot { setup, outcome, .. } = session.recorder.snapshot();
    let is_playing_waves = !session.is_demo && outcome.is_none() && setup.rules().spawning.has_waves();
    // An edit of the comments alone is no reason to start again.
    if session.recorder.setup().campaign != set.0 {
        session.recorder.set_campaign(set.0.clone());
        session.has_changed_rules |= is_playing_waves;
        notices
            .write_batch(is_playing_waves.then(|| Notice("The campaign has changed, so the wave starts again".into())));
    }
}
