//! Shares a campaign and the config in force with someone else, as one link or code.

use crate::{
    client::{live_files::LiveConfig, notices::Notice, platform::Host, prelude::*},
    config::{Campaign, Config, ShareCode, excerpt},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// Hands out this campaign, with the config in force.
#[derive(Event)]
pub(super) struct Share {
    /// The campaign's name in the workshop.
    pub name: String,
    pub campaign: Campaign,
}

fn share(share: On<Share>, host: Res<Host>, live: Res<LiveConfig>, mut notices: MessageWriter<Notice>) {
    let Share { name, campaign } = &*share;
    let message = match hand_out(&host, &live.config, campaign) {
        Ok(whereabouts) => {
            let first_wave = excerpt(&campaign.waves[0].name);
            format!("Shared “{name}”, which begins with “{first_wave}”. {whereabouts}")
        }
        Err(cause) => format!("Not shared: {cause}"),
    };
    notices.write(Notice(message));
}

/// Gives the code to the platform, which says where the user will find it.
fn hand_out(host: &Host, config: &Config, campaign: &Campaign) -> Result<String, String> {
    let code = ShareCode::code(config, campaign).map_err(|error| error.to_string())?;
    host.share(&code).map_err(|error| error.to_string())
}
