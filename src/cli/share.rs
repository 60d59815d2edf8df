//! `doomsweep share`: packs the config in force and a campaign into one code, or says what a code holds.

use std::path::{Path, PathBuf};

use super::{
    args::campaign_with_keys,
    output::{Failure, load_config, print},
};
use crate::{
    config::{Campaign, Config, ShareCode, file::Layers},
    replay::{ClaimCheck, Replay, proof_to_share},
};

#[derive(clap::Args)]
#[command(after_help = "`doomsweep --share CODE` opens a code or a link.")]
pub(super) struct Share {
    /// Your own waves and patterns
    #[arg(long, value_name = "FILE")]
    campaign: Option<PathBuf>,
    /// Include this run, which cleared a wave as a trial; with no --campaign, share the level that it is of
    #[arg(long, value_name = "REPLAY")]
    proof: Option<PathBuf>,
    /// Print a link to the browser game at this address, instead of the bare code
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    /// Say what this code or link holds, and play its proof; exit with 1 if it has one that does not hold
    #[arg(long, value_name = "CODE", conflicts_with_all = ["campaign", "proof", "page"])]
    check: Option<String>,
}

impl Share {
    pub fn run(&self, layers: Layers) -> Result<String, Failure> {
        if let Some(code) = &self.check {
            return check(code);
        }
        let code = match &self.proof {
            Some(path) => self.code_with_proof(path, layers)?,
            None => {
                let (config, campaign) = self.level(layers)?;
                ShareCode::code(&config, &campaign, &[])?
            }
        };
        match &self.page {
            Some(page) => Ok(ShareCode::link(page, &code)),
            None => Ok(code),
        }
    }

    fn level(&self, mut layers: Layers) -> Result<(Config, Campaign), Failure> {
        let campaign = campaign_with_keys(self.campaign.as_deref(), &mut layers)?;
        Ok((load_config(&layers)?, campaign))
    }

    fn code_with_proof(&self, path: &Path, layers: Layers) -> Result<String, Failure> {
        let refusal = |why: String| Failure::BadInput(format!("{} is no proof: {why}", path.display()));
        let replay = Replay::load(path).map_err(|error| refusal(error.to_string()))?;
        let (config, campaign) = if self.campaign.is_some() || !layers.overrides.is_empty() {
            self.level(layers)?
        } else {
            (replay.config().clone(), replay.setup().campaign.clone())
        };
        let proof = proof_to_share(&replay, &config, &campaign).map_err(refusal)?;
        Ok(ShareCode::code(&config, &campaign, &proof)?)
    }
}

fn check(code: &str) -> Result<String, Failure> {
    let shared = ShareCode::open(code)?;
    let name = shared.campaign.name();
    if shared.proof.is_empty() {
        return Ok(format!("“{name}”, with no proof"));
    }
    match ClaimCheck::new(&shared).and_then(ClaimCheck::finish) {
        Ok(claim) => Ok(format!("“{name}”, {claim}")),
        Err(why) => {
            print(&format!("“{name}”"))?;
            Err(Failure::Failed(format!("it comes with a run, but {why}")))
        }
    }
}
