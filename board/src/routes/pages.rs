//! What a browser opens: today's tables, and the game itself.

use std::{path::Path, sync::Arc};

use axum::{
    Router,
    extract::{RawQuery, State},
    http::header,
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use super::{
    app::{App, Shared},
    reading::{DIFFICULTIES, USUAL_LINES},
};
use crate::{
    day::Day,
    page,
    refusal::Refusal,
    store::{Board, Start, Store},
};

/// The game's page has this, and a page that a board serves has the board's place in it.
const BOARD_TAG: [&str; 2] = [r#"name="doomsweep-board" content="""#, r#"name="doomsweep-board" content="..""#];

pub(super) fn routes(web: Option<&Path>) -> Router<Arc<App>> {
    let game = match web {
        Some(web) => {
            let files = Router::new().route("/", get(give_game)).route("/index.html", get(give_game));
            Router::new().nest("/play/", files.fallback_service(ServeDir::new(web)))
        }
        // The game's "Copy result" links here, whether or not there is a game to serve.
        None => Router::new().route("/play/", get(Redirect::temporary("../"))),
    };
    game.route("/", get(give_page)).route("/play", get(add_slash))
}

async fn add_slash(RawQuery(query): RawQuery) -> Redirect {
    Redirect::temporary(&query.map_or("play/".into(), |query| format!("play/?{query}")))
}

async fn give_page(State(app): Shared) -> Result<Response, Refusal> {
    let day = Day::at((app.options.clock)());
    let table = move |store: &Store, difficulty| {
        Ok((difficulty, store.table(Board { day, difficulty }, None, Start::Skip(0), USUAL_LINES, None)?))
    };
    let tables: Vec<_> =
        app.read(move |store| DIFFICULTIES.into_iter().map(|difficulty| table(store, difficulty)).collect()).await?;
    let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
    Ok((policy, Html(page::today(day, &tables, app.options.web.is_some()))).into_response())
}

async fn give_game(State(app): Shared) -> Result<Response, Refusal> {
    let path = app.options.web.clone().unwrap_or_default().join("index.html");
    let page = tokio::fs::read_to_string(path).await.map_err(Refusal::fault)?;
    Ok(([(header::CACHE_CONTROL, "no-cache")], Html(page.replacen(BOARD_TAG[0], BOARD_TAG[1], 1))).into_response())
}
