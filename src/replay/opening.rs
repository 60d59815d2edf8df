//! The first record: all that decides the run before its first tick, apart from what the header has.

use serde::{Deserialize, Serialize};

use super::{
    container::{encode, record, unpack},
    error::ReplayError,
    header::Header,
};
use crate::{
    config::{Campaign, Config, Setup, keyword},
    model::{Rung, Upgrade},
    packing::pack,
    simulation::Simulation,
};

pub(super) struct Opening {
    pub config: Config,
    pub setup: Setup,
    pub record: Vec<u8>,
}

/// Format 1 is frozen: a change here needs a new format.
#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    wave: u32,
    ship: &'a str,
    rung: Rung,
    /// Their names, with spaces between.
    locked: &'a str,
    config: &'a str,
    #[serde(borrow)]
    campaign: [&'a str; 2],
}

impl Opening {
    /// The setup must have been checked.
    pub fn new(config: Config, setup: Setup) -> Self {
        let locked: Vec<_> = setup.locked.iter().map(Upgrade::to_string).collect();
        let stored = encode(&Stored {
            wave: setup.wave,
            ship: &setup.ship.to_string(),
            rung: setup.rung,
            locked: &locked.join(" "),
            config: &config.whole_text(),
            campaign: setup.campaign.texts.each_ref().map(|text| &**text),
        });
        Self { record: record(&pack(&stored)), config, setup }
    }

    /// Its config and its campaign pass the same checks as files do.
    pub fn read(payload: &[u8], header: &Header) -> Result<Self, ReplayError> {
        let bytes = unpack(payload)?;
        let stored: Stored = postcard::from_bytes(&bytes)?;
        let locked = stored.locked.split_whitespace().take(Upgrade::ALL.len()).map(keyword);
        let setup = Setup {
            mode: header.mode,
            seed: header.seed,
            difficulty: header.difficulty,
            wave: stored.wave,
            campaign: Campaign::from_texts(stored.campaign)?,
            ship: keyword(stored.ship).map_err(ReplayError::damaged)?,
            rung: stored.rung,
            locked: locked.collect::<Result<_, _>>().map_err(ReplayError::damaged)?,
        };
        setup.check().map_err(ReplayError::damaged)?;
        setup.check_choices().map_err(ReplayError::damaged)?;
        Ok(Self { config: Config::default().with_text("config", stored.config)?, setup, record: record(payload) })
    }

    pub fn start(&self) -> Simulation {
        Simulation::new(&self.config, self.setup.clone()).expect("an opening's setup has been checked")
    }
}
