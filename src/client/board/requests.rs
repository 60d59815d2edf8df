//! The board's routes, which `docs/board.md` describes.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    client::{board_address::BoardAddress, platform::request, ui::kit::shortened},
    config::Difficulty,
    replay::Replay,
};

/// The runs on a page.
pub(crate) const ROWS: usize = 10;

#[derive(Clone, Deserialize)]
pub(crate) struct Receipt {
    pub id: u64,
    pub rank: u64,
    pub total: u64,
}

#[derive(Deserialize)]
pub(crate) struct Page {
    pub total: u64,
    pub runs: Vec<Ranked>,
}

#[derive(Deserialize)]
pub(crate) struct Ranked {
    pub rank: u64,
    pub id: u64,
    pub name: String,
    pub score: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BoardError {
    /// Asking again would get the same answer.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unavailable(String),
}

impl BoardAddress {
    pub(super) async fn send(self, name: String, replay: Vec<u8>) -> Result<Receipt, BoardError> {
        parse(&self.ask(format!("runs?name={}", utf8_percent_encode(&name, NON_ALPHANUMERIC)), Some(replay)).await?)
    }

    /// Pages count from 1.
    pub(crate) async fn page(self, difficulty: Difficulty, day: u64, page: u64) -> Result<Page, BoardError> {
        parse(&self.ask(format!("boards/rush/{difficulty}/{day}?limit={ROWS}&page={page}"), None).await?)
    }

    pub(super) async fn replay(self, id: u64) -> Result<Replay, BoardError> {
        Replay::from_bytes(&self.ask(format!("runs/{id}"), None).await?)
            .map_err(|error| BoardError::Refused(error.to_string()))
    }

    async fn ask(&self, route: String, body: Option<Vec<u8>>) -> Result<Vec<u8>, BoardError> {
        #[derive(Deserialize)]
        struct Refusal {
            error: String,
        }
        let (status, answer) = request(format!("{}/v1/{route}", **self), body)
            .await
            .map_err(|error| BoardError::Unavailable(shortened(&error.to_string(), 200)))?;
        // Only a board's own refusal is final. Any other answer may come from a proxy or a hotel's network.
        match (status, parse::<Refusal>(&answer).map(|refusal| shortened(&refusal.error, 200))) {
            (200..300, _) => Ok(answer),
            (400..500, Ok(why)) if ![408, 429].contains(&status) => Err(BoardError::Refused(why)),
            (_, why) => Err(BoardError::Unavailable(why.unwrap_or(format!("it answered with status {status}")))),
        }
    }
}

fn parse<T: DeserializeOwned>(answer: &[u8]) -> Result<T, BoardError> {
    serde_json::from_slice(answer).map_err(|_| BoardError::Unavailable("its answer is not a board's".into()))
}
