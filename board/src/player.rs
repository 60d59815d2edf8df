//! Who sent a run. There are no accounts: each installation of the game has a secret, and that is the player.

use axum::http::HeaderMap;
use sha2::{Digest, Sha256};

use crate::{name::Name, refusal::Refusal};

const SECRET_HEADER: &str = "doomsweep-secret";

/// A player is known only by a hash of their secret, so that a copy of the database lets nobody pass for a player.
#[derive(Clone)]
pub struct Player(pub(crate) String);

impl Player {
    pub fn of_secret(secret: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(secret)))
    }

    /// Returns `None` for a request that has no secret.
    pub(crate) fn of_request(headers: &HeaderMap) -> Result<Option<Self>, Refusal> {
        match headers.get(SECRET_HEADER) {
            None => Ok(None),
            Some(secret) if (16..=128).contains(&secret.len()) => Ok(Some(Self::of_secret(secret.as_bytes()))),
            Some(_) => Err(Refusal::bad_request("bad_secret", "a secret must have from 16 to 128 characters")),
        }
    }

    /// Runs that come with no secret are one player's if they have the same name.
    pub(crate) fn of_name(key: &str) -> Self {
        Self(format!("name {key}"))
    }

    /// The player who sent a secret, or else the one who stands for everyone that uses `name` without one.
    pub(crate) fn or_name(player: &Option<Self>, name: &Name) -> Self {
        player.clone().unwrap_or_else(|| Self::of_name(&name.key()))
    }
}
