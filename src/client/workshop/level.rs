//! The trial or the campaign that has a page of its own just now. `screens/level.rs` shows it.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::config::{Campaign, Trial};

#[derive(Resource, Clone)]
pub(crate) enum Level {
    Trial(&'static Trial),
    /// One of the game's short campaigns, or one of the user's own, which has a file.
    Campaign {
        campaign: Campaign,
        about: String,
        file: Option<PathBuf>,
    },
    /// A campaign that has come in a share code, and is in force.
    Shared(Campaign),
}

impl Level {
    pub fn campaign(&self) -> &Campaign {
        match self {
            Self::Trial(trial) => &trial.campaign,
            Self::Campaign { campaign, .. } | Self::Shared(campaign) => campaign,
        }
    }

    pub fn trial(&self) -> Option<&'static Trial> {
        if let Self::Trial(trial) = self { Some(trial) } else { None }
    }
}
