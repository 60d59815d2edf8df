//! What a browser opens: today's tables, each trial's, and the game itself.

use std::{path::Path, sync::Arc};

use axum::{
    Router,
    extract::{Query, RawQuery, State, rejection::QueryRejection},
    http::header,
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use doomsweep::Difficulty;
use serde::Deserialize;
use tower_http::services::ServeDir;

use super::{
    app::{App, AppState},
    reading::{DIFFICULTIES, USUAL_LINES, trial_with},
};
use crate::{
    category::Category,
    day::Day,
    page,
    refusal::Refusal,
    store::{Start, Store, Table},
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

#[derive(Deserialize)]
struct PageQuery {
    trial: Option<String>,
}

/// Answers `GET /` and `GET /?trial=ID`.
async fn give_page(State(app): AppState, query: Result<Query<PageQuery>, QueryRejection>) -> Result<Response, Refusal> {
    let has_game = app.options.web.is_some();
    let page = if let Ok(Query(PageQuery { trial: Some(id) })) = query {
        let trial = trial_with(&id)?;
        let read = move |store: &Store| store.table(Category::Trial(trial), None, Start::Skip(0), USUAL_LINES, None);
        page::trial(trial, &app.read(read).await?, has_game)
    } else {
        let day = Day::at((app.options.clock)());
        page::today(day, &app.read(move |store| first_pages(store, day)).await?, has_game)
    };
    let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
    Ok((policy, Html(page)).into_response())
}

fn first_pages(store: &Store, day: Day) -> rusqlite::Result<Vec<(Difficulty, Table)>> {
    let mut tables = Vec::new();
    for difficulty in DIFFICULTIES {
        let table = store.table(Category::Rush { day, difficulty }, None, Start::Skip(0), USUAL_LINES, None)?;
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
