//! The state that every route is given.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use axum::extract::State;

use crate::{limits::Limits, refusal::Refusal, rooms::Rooms, senders::Senders, store::Store, verifier::Verifier};

/// What a board is started with.
pub struct Options {
    pub store: Store,
    /// The folder of the browser game, if the board is to serve one.
    pub web: Option<PathBuf>,
    pub limits: Limits,
    /// Tests pass a clock that stands still.
    pub clock: fn() -> jiff::Timestamp,
}

pub(super) struct App {
    pub options: Options,
    pub senders: Senders,
    pub verifier: Verifier,
    pub rooms: Arc<Rooms>,
}

pub(super) type AppState = State<Arc<App>>;

impl App {
    pub fn new(options: Options, shared_address: Option<SocketAddr>) -> Result<Self, rayon::ThreadPoolBuildError> {
        Ok(Self {
            senders: Senders::new(options.limits),
            verifier: Verifier::new(options.limits.queue.into())?,
            rooms: Rooms::new(options.limits.room, shared_address, options.web.is_some()).into(),
            options,
        })
    }

    /// Reads the database without holding up the threads that answer.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let app = self.clone();
        let task = tokio::task::spawn_blocking(move || work(&app.options.store));
        let result = task.await.map_err(Refusal::fault)?;
        result.map_err(Refusal::from)
    }
}
