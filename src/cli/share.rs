//! `doomsweep share`: the config in force and a campaign, as one code.

use std::path::PathBuf;

use super::output::Failure;
use crate::config::{Campaign, ShareCode, file::Layers};

#[derive(clap::Args)]
#[command(after_help = "`doomsweep --share CODE` opens a code or a link.")]
pub(super) struct Share {
    /// Your own waves and patterns
    #[arg(long, value_name = "FILE")]
    campaign: Option<PathBuf>,
    /// Print a link to the browser game at this address, instead of the bare code
    #[arg(long, value_name = "URL")]
    page: Option<String>,
}

impl Share {
    pub fn run(&self, layers: &Layers) -> Result<String, Failure> {
        let campaign = self.campaign.as_ref().map(Campaign::load).transpose()?.unwrap_or_default();
        let code = ShareCode::code(&layers.load()?, &campaign)?;
        Ok(self.page.as_ref().map(|page| ShareCode::link(page, &code)).unwrap_or(code))
    }
}
