//! Starts the server, and lists the routes that it answers.

mod app;
mod intake;
mod pages;
mod reading;
mod rooms;

use std::{error::Error, io::Write, net::SocketAddr, sync::Arc, thread, time::Duration};

use app::App;
pub use app::Options;
use axum::{
    Router,
    routing::{get, post},
    serve::ListenerExt,
};
use tower_http::cors::CorsLayer;

use crate::{
    addresses,
    day::Day,
    refusal::{Refusal, log},
    upkeep::replace_uploads,
};

/// Serves until an error stops it. The board may be killed at any time, so it needs no other way to be stopped.
pub fn serve(listener: std::net::TcpListener, options: Options) -> Result<(), Box<dyn Error>> {
    if let Some(web) = &options.web {
        let page = web.join("index.html");
        if !page.is_file() {
            return Err(format!("there is no {}; `scripts/web` builds the browser game", page.display()).into());
        }
    }
    let shared = addresses::to_share(listener.local_addr()?);
    let app = Arc::new(App::new(options, shared.first().copied())?);
    listener.set_nonblocking(true)?;
    writeln!(std::io::stdout(), "Listening on http://{}", listener.local_addr()?)?;
    for address in shared {
        let page = if app.options.web.is_some() { format!(", or open http://{address}/play/") } else { String::new() };
        // Whoever started the board may have read only the first line.
        writeln!(std::io::stdout(), "Friends can use --board http://{address}{page}").ok();
    }

    let migrating = app.clone();
    thread::spawn(move || {
        if let Err(error) = replace_uploads(&migrating.options.store) {
            log(format!("error: {error}"));
        }
    });
    let tidying = app.clone();
    thread::spawn(move || keep_tidying(&tidying));

    // The threads that may block only read the database and files, so a few are enough.
    let runtime = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(16).enable_all().build()?;
    runtime.block_on(answer_requests(listener, app))?;
    Ok(())
}

async fn answer_requests(listener: std::net::TcpListener, app: Arc<App>) -> std::io::Result<()> {
    let routes = routes(app).into_make_service_with_connect_info::<SocketAddr>();
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
        stream.set_nodelay(true).ok();
    });
    axum::serve(listener, routes).await
}

/// Forgets the addresses and the steps of days that are over.
fn keep_tidying(app: &App) {
    loop {
        thread::sleep(Duration::from_secs(30));
        let now = (app.options.clock)();
        app.senders.forget_the_past(now);
        app.rooms.forget_the_past();
        if let Err(error) = app.options.store.forget_steps_before(Day::oldest_open_at(now)) {
            log(format!("error: {error}"));
        }
    }
}

fn routes(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/v1/runs", post(intake::take_run))
        .route("/v1/runs/{id}", get(reading::give_replay))
        .route("/v1/boards/{mode}/{difficulty}/{day}", get(reading::give_rush_table))
        .route("/v1/boards/trial/{id}", get(reading::give_trial_table))
        .route("/v1/rooms", get(rooms::open_socket))
        .route("/v1/rooms/{code}", get(rooms::open_socket))
        // There are no accounts and no cookies, so a game on any site may use these routes.
        .layer(CorsLayer::permissive());
    let unknown = async || Refusal::not_found("there is nothing at this address");
    api.merge(pages::routes(app.options.web.as_deref())).fallback(unknown).with_state(app)
}
