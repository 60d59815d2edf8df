//! What a browser opens: today's tables, and the game itself.

use std::{path::Path, sync::Arc};

use axum::{
    Router,
    extract::{RawQuery, State},
    http::header,
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use doomsweep::Difficulty;
use tower_http::services::ServeDir;

use super::{
    app::{App, AppState},
    reading::{DIFFICULTIES, USUAL_LINES},
};
use crate::{
    day::Day,
    page,
    refusal::Refusal,
    store::{Category, Start, Store, Table},
};

/// The game's page names its board in this tag, which is empty in the file.
const EMPTY_BOARD_TAG: &str = r#"name="doomsweep-board" content="""#;
/// A board that serves the page fills the tag in with its own address, relative to `/play/`.
const FILLED_BOARD_TAG: &str = r#"name="doomsweep-board" content="..""#;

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
    match query {
        Some(query) => Redirect::temporary(&format!("play/?{query}")),
        None => Redirect::temporary("play/"),
    }
}

async fn give_page(State(app): AppState) -> Result<Response, Refusal> {
    let day = Day::at((app.options.clock)());
    let tables = app.read(move |store| first_pages(store, day)).await?;
    let page = page::today(day, &tables, app.options.web.is_some());
    let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
    Ok((policy, Html(page)).into_response())
}

fn first_pages(store: &Store, day: Day) -> rusqlite::Result<Vec<(Difficulty, Table)>> {
    let mut tables = Vec::new();
    for difficulty in DIFFICULTIES {
        let table = store.table(Category { day, difficulty }, None, Start::Skip(0), USUAL_LINES, None)?;
        tables.push((difficulty, table));
    }
    Ok(tables)
}

async fn give_game(State(app): AppState) -> Result<Response, Refusal> {
    let path = app.options.web.clone().unwrap_or_default().join("index.html");
    let page = tokio::fs::read_to_string(path).await.map_err(Refusal::fault)?;
    let page = page.replacen(EMPTY_BOARD_TAG, FILLED_BOARD_TAG, 1);
    Ok(([(header::CACHE_CONTROL, "no-cache")], Html(page)).into_response())
}
