//! `doomsweep share`: packs the config in force and a campaign into one code.

use std::path::PathBuf;

use super::{
    args::campaign_or_default,
    output::{Failure, load_config},
};
use crate::config::{ShareCode, file::Layers};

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
        let campaign = campaign_or_default(self.campaign.as_deref())?;
        let code = ShareCode::code(&load_config(layers)?, &campaign)?;
        match &self.page {
            Some(page) => Ok(ShareCode::link(page, &code)),
            None => Ok(code),
        }
    }
}
