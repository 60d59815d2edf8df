//! The board's routes, which `docs/board.md` describes.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    client::{platform::request, ui::kit::shortened},
    config::{Difficulty, Trial},
    online::BoardAddress,
    replay::Replay,
};

/// A page holds this many runs.
pub(crate) const ROWS: usize = 10;

/// The board's answer to a run that it has taken.
#[derive(Clone, Deserialize)]
pub(crate) struct Receipt {
    pub id: u64,
    pub rank: u64,
    pub total: u64,
    /// When this is false, the board already has the same run from someone else.
    pub own: bool,
    /// When this is false, the rank is that of a better run of the player's.
    pub best: bool,
}

/// One of the board's tables.
#[derive(Clone, Copy)]
pub(crate) enum Ranking {
    Rush { difficulty: Difficulty, day: u64 },
    Trial(&'static Trial),
}

#[derive(Deserialize)]
pub(crate) struct Page {
    pub total: u64,
    pub runs: Vec<Ranked>,
    /// The player's best run, on whichever page it is.
    pub own: Option<Ranked>,
}

#[derive(Deserialize)]
pub(crate) struct Ranked {
    pub rank: u64,
    pub id: u64,
    pub name: String,
    pub score: u64,
    pub bot: bool,
    /// Only a trial's run has one.
    pub result: Option<f64>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BoardError {
    /// The board will never take this run.
    #[error("{0}")]
    RunRefused(String),
    /// The board may take the run under another name.
    #[error("{0}")]
    NameRefused(String),
    /// The board gave no verdict, so the request is worth making again.
    #[error("{0}")]
    Unavailable(String),
}

impl BoardAddress {
    pub(super) async fn send(
        self,
        name: String,
        secret: Option<String>,
        replay: &Replay,
    ) -> Result<Receipt, BoardError> {
        let route = format!("runs?name={}", utf8_percent_encode(&name, NON_ALPHANUMERIC));
        // A board makes its own film, so only the proof is sent.
        let body = replay.proof_alone().to_bytes();
        let answer = self.ask(route, secret, Some(body)).await?;
        parse(&answer)
    }

    /// Pages count from 1.
    pub(crate) async fn page(self, ranking: Ranking, page: u64, secret: Option<String>) -> Result<Page, BoardError> {
        let table = match ranking {
            Ranking::Rush { difficulty, day } => format!("rush/{difficulty}/{day}"),
            Ranking::Trial(trial) => format!("trial/{}", trial.id()),
        };
        let route = format!("boards/{table}?limit={ROWS}&page={page}");
        let answer = self.ask(route, secret, None).await?;
        parse(&answer)
    }

    pub(super) async fn replay(self, id: u64) -> Result<Replay, BoardError> {
        let answer = self.ask(format!("runs/{id}"), None, None).await?;
        Replay::from_bytes(&answer).map_err(|error| BoardError::Unavailable(error.to_string()))
    }

    async fn ask(&self, route: String, secret: Option<String>, body: Option<Vec<u8>>) -> Result<Vec<u8>, BoardError> {
        let address: &str = self;
        let (status, answer) = request(format!("{address}/v1/{route}"), secret, body)
            .await
            .map_err(|error| BoardError::Unavailable(shortened(&error.to_string(), 200)))?;
        if (200..300).contains(&status) { Ok(answer) } else { Err(BoardError::of(status, &answer)) }
    }
}

impl BoardError {
    /// Only a board's own verdict on the run is final. Any other answer may come from a gateway, a hotel's network
    /// or a mistyped address.
    fn of(status: u16, answer: &[u8]) -> Self {
        #[derive(Deserialize)]
        struct Refusal {
            cause: Option<String>,
            error: String,
        }
        let Ok(Refusal { cause, error }) = parse(answer) else {
            return Self::Unavailable(format!("it answered with status {status}"));
        };
        let why = shortened(&error, 200);
        match (status, cause.as_deref()) {
            (_, Some("bad_name" | "name_taken")) => Self::NameRefused(why),
            (400, Some("not_a_replay"))
            | (410, Some("removed"))
            | (413, Some("too_long" | "too_large"))
            | (422, Some(_)) => Self::RunRefused(why),
            _ => Self::Unavailable(why),
        }
    }
}

fn parse<T: DeserializeOwned>(answer: &[u8]) -> Result<T, BoardError> {
    serde_json::from_slice(answer).map_err(|_| BoardError::Unavailable("its answer is not a board's".into()))
}
