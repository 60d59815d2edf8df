//! What comes from someone else, dropped, pasted or linked to, and what goes to them.

use crate::{
    client::{
        input::Shortcut,
        launch::Launch,
        live_files::{EditConfig, LiveCampaign, LiveConfig, SetCampaign},
        notices::Notice,
        platform::{Dropped, Host, Pasted},
        prelude::*,
        save::ImportSave,
        viewer::Watch,
    },
    config::{Campaign, Config, ConfigError, ShareCode, TomlText, excerpt},
    replay::{Header, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, announce_link)
        .add_systems(Update, (paste_on_key, open_pasted, open_dropped).chain().before(Frame::Follow))
        .add_observer(share)
        .add_observer(put_in_force);
}

/// Hands out this campaign, with the config in force.
#[derive(Event)]
pub(super) struct Share {
    /// What the workshop calls it.
    pub name: String,
    pub campaign: Campaign,
}

/// Replaces either or both, and leaves the user's files alone.
#[derive(Event)]
pub(super) struct PutInForce {
    pub config: Option<Config>,
    pub campaign: Option<Campaign>,
}

fn share(share: On<Share>, host: Res<Host>, live: Res<LiveConfig>, mut notices: MessageWriter<Notice>) {
    let code = ShareCode::code(&live.config, &share.campaign).map_err(|error| error.to_string());
    notices.write(Notice(match code.and_then(|code| host.share(&code).map_err(|error| error.to_string())) {
        Ok(told) => {
            format!("Shared “{}”, which begins with “{}”. {told}", share.name, excerpt(&share.campaign.waves[0].name))
        }
        Err(cause) => format!("Not shared: {cause}"),
    }));
}

fn put_in_force(
    new: On<PutInForce>,
    mut commands: Commands,
    host: Res<Host>,
    live_config: Res<LiveConfig>,
    live_campaign: Res<LiveCampaign>,
) {
    let config = new.config.as_ref().unwrap_or(&live_config.config);
    host.keep_in_address(config, new.campaign.as_ref().unwrap_or(&live_campaign.campaign));
    commands.trigger(EditConfig::Replace(config.clone().into()));
    if let Some(campaign) = new.campaign.clone() {
        commands.trigger(SetCampaign(campaign));
    }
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

fn paste_on_key(
    host: Res<Host>,
    screen: Res<State<Screen>>,
    mut shortcuts: MessageReader<Shortcut>,
    mut pasted: MessageWriter<Pasted>,
) {
    if shortcuts.read().any(|&shortcut| shortcut == Shortcut::Paste) && *screen == Screen::Workshop {
        host.paste(&mut pasted);
    }
}

/// In the workshop, pasted text is opened as a dropped file is.
fn open_pasted(screen: Res<State<Screen>>, mut pasted: MessageReader<Pasted>, mut dropped: MessageWriter<Dropped>) {
    for Pasted(text) in pasted.read().filter(|_| *screen == Screen::Workshop) {
        let bytes = text.clone().map(String::into_bytes).map_err(std::io::Error::other);
        dropped.write(Dropped { name: "The clipboard".into(), bytes });
    }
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
    let is_named = |extension| name.to_lowercase().ends_with(extension);
    if Header::starts(bytes) || is_named(".replay") {
        commands.trigger(Watch(Replay::from_bytes(bytes).map_err(|error| format!("{name}: {error}"))?));
        return Ok(());
    }
    if is_named(".json") {
        commands.trigger(ImportSave { name: name.into(), bytes: bytes.into() });
        return Ok(());
    }
    let source = match TomlText::decode(name, bytes) {
        Ok(source) if !source.text.contains('\0') || is_named(".toml") => source,
        Err(error) if is_named(".toml") || is_named(".txt") => return Err(error.to_string()),
        _ => return Err(format!("{name} is not a replay, a save, a config, a campaign or a share code.")),
    };
    if source.text.trim().is_empty() {
        return Err(format!("{name} is empty"));
    }
    let new = rules_in(&source).map_err(|error| error.to_string())?;
    commands.write_message(in_force(new.config.as_ref(), new.campaign.as_ref()));
    commands.trigger(new);
    Ok(())
}

fn rules_in(source: &TomlText) -> Result<PutInForce, ConfigError> {
    Ok(if ShareCode::is_in(&source.text) {
        let ShareCode { config, campaign } = ShareCode::open(&source.text)?;
        PutInForce { config: Some(config), campaign: Some(campaign) }
    } else if source.is_campaign() {
        PutInForce { config: None, campaign: Some(Campaign::from_source(source)?) }
    } else {
        PutInForce { config: Some(Config::default().with([source])?), campaign: None }
    })
}
