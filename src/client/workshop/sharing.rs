//! What comes from someone else, dropped, pasted or linked to, and what goes to them.

use crate::{
    client::{
        launch::Launch,
        notices::Notice,
        platform::{Dropped, Host},
        prelude::*,
        session::{EditConfig, LiveConfig, SetCampaign, Watch},
    },
    config::{Campaign, Config, Shared, Source, excerpt},
    replay::{Header, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, announce_link).add_systems(Update, open_dropped.before(Frame::Follow)).add_observer(share);
}

/// Hands out this campaign, with the config in force.
#[derive(Event)]
pub(super) struct Share(pub Campaign);

fn share(share: On<Share>, host: Res<Host>, live: Res<LiveConfig>, mut notices: MessageWriter<Notice>) {
    let code = Shared::code(&live.config, &share.0).map_err(|error| error.to_string());
    let told = code.and_then(|code| host.share(&code).map_err(|error| error.to_string()));
    notices.write(Notice(told.unwrap_or_else(|cause| format!("Not shared: {cause}"))));
}

fn announce_link(launch: Res<Launch>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(launch.is_shared.then(|| in_force(Some(&launch.config), Some(&launch.setup.campaign))));
}

fn in_force(config: Option<&Config>, campaign: Option<&Campaign>) -> Notice {
    let campaign = campaign.filter(|&campaign| *campaign != Campaign::default());
    let waves = campaign.map(|campaign| format!("a campaign that begins with “{}”", excerpt(&campaign.waves[0].name)));
    let keys = config.and_then(|config| match &config.changes_from(&Config::default())[..] {
        [] => None,
        [only] => Some(only.to_string()),
        changes => Some(format!("{} changed config keys", changes.len())),
    });
    let parts = waves.into_iter().chain(keys).reduce(|waves, keys| format!("{waves}, and {keys}"));
    Notice(format!("Now in force: {}. None of your files has changed.", parts.unwrap_or("the game's own rules".into())))
}

fn open_dropped(mut commands: Commands, mut dropped: MessageReader<Dropped>) {
    for Dropped { name, bytes } in dropped.read() {
        let name = excerpt(name);
        let opened = bytes
            .as_ref()
            .map_err(|error| format!("{name}: {error}"))
            .and_then(|bytes| open(&name, bytes, &mut commands));
        opened.unwrap_or_else(|cause| _ = commands.write_message(Notice(cause)));
    }
}

fn open(name: &str, bytes: &[u8], commands: &mut Commands) -> Result<(), String> {
    if Header::starts(bytes) || name.to_lowercase().ends_with(".replay") {
        commands.trigger(Watch(Replay::from_bytes(bytes).map_err(|error| format!("{name}: {error}"))?));
        return Ok(());
    }
    let source = Source::decode(name, bytes).map_err(|error| error.to_string())?;
    let rules = match () {
        () if source.text.trim().is_empty() => return Err(format!("{name} is empty")),
        () if Shared::is_in(&source.text) => {
            Shared::open(&source.text).map(|shared| (Some(shared.config), Some(shared.campaign)))
        }
        () if source.is_campaign() => Campaign::from_source(&source).map(|campaign| (None, Some(campaign))),
        () => Config::default().with([&source]).map(|config| (Some(config), None)),
    };
    let (config, campaign) = rules.map_err(|error| error.to_string())?;
    commands.write_message(in_force(config.as_ref(), campaign.as_ref()));
    config.into_iter().for_each(|config| commands.trigger(EditConfig::Replace(config.into())));
    campaign.into_iter().for_each(|campaign| commands.trigger(SetCampaign(campaign)));
    Ok(())
}
