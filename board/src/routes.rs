//! What the board answers.

use std::{error::Error, io::Write, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::{Body, to_bytes},
    extract::{ConnectInfo, Path, Query, State, rejection::QueryRejection},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use doomsweep::{Difficulty, replay::Header};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;
use tower_http::{cors::CorsLayer, services::ServeDir};

use crate::{
    admission::{board_of, check_is_open, not_a_replay, verify},
    day::Day,
    limits::{Limits, MOST_BODY_BYTES, MOST_UPLOADS, RateLimit},
    name::Name,
    page,
    refusal::{Refusal, log},
    store::{Board, Standing, Start, Store},
    verifier::Verifier,
};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Normal, Difficulty::Easy, Difficulty::Hard];
const USUAL_LINES: u32 = 50;
const MOST_LINES: u32 = 100;
const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// The game's page has this, and a page that a board serves has the board's place in it.
const BOARD_TAG: [&str; 2] = [r#"name="doomsweep-board" content="""#, r#"name="doomsweep-board" content="..""#];

pub struct Options {
    pub store: Store,
    pub web: Option<PathBuf>,
    pub limits: Limits,
    pub clock: fn() -> jiff::Timestamp,
}

struct App {
    options: Options,
    rate: RateLimit,
    uploads: Semaphore,
    verifier: Verifier,
}

type Shared = State<Arc<App>>;

/// It returns only if it cannot go on. It may be killed at any moment, so it needs no way to be stopped.
pub fn serve(listener: std::net::TcpListener, options: Options) -> Result<(), Box<dyn Error>> {
    if let Some(page) = options.web.as_ref().map(|web| web.join("index.html")).filter(|page| !page.is_file()) {
        return Err(format!("there is no {}; `scripts/web` builds the browser game", page.display()).into());
    }
    let (rate, verifier) = (RateLimit::new(options.limits), Verifier::new(options.limits.queue.into())?);
    let app = Arc::new(App { options, rate, uploads: Semaphore::new(MOST_UPLOADS), verifier });
    listener.set_nonblocking(true)?;
    writeln!(std::io::stdout(), "Listening on http://{}", listener.local_addr()?)?;

    // The threads that may block only read the database and files, so a few are enough.
    let runtime = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(16).enable_all().build()?;
    Ok(runtime.block_on(async {
        tokio::spawn(forget_senders(app.clone()));
        let routes = routes(app).into_make_service_with_connect_info::<SocketAddr>();
        let listener = axum::serve::ListenerExt::tap_io(tokio::net::TcpListener::from_std(listener)?, |stream| {
            _ = stream.set_nodelay(true)
        });
        axum::serve(listener, routes).await
    })?)
}

async fn forget_senders(app: Arc<App>) {
    loop {
        tokio::time::sleep(Duration::from_secs(30)).await;
        app.rate.forget_quiet_senders();
    }
}

fn routes(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/v1/runs", post(take_run))
        .route("/v1/runs/{id}", get(give_replay))
        .route("/v1/boards/{mode}/{difficulty}/{day}", get(give_table))
        // There are no accounts and no cookies, so a game on any site may use it.
        .layer(CorsLayer::permissive());
    let game = match &app.options.web {
        Some(web) => {
            let files = Router::new().route("/", get(give_game)).route("/index.html", get(give_game));
            Router::new()
                .route("/play", get(Redirect::temporary("play/")))
                .nest("/play/", files.fallback_service(ServeDir::new(web)))
        }
        // The game's "Copy result" links here, whether or not there is a game to serve.
        None => Router::new().route("/play/", get(Redirect::temporary("../"))),
    };
    let unknown = async || Refusal::not_found("there is nothing at this address");
    api.merge(game).route("/", get(give_page)).fallback(unknown).with_state(app)
}

/// Reads the database without holding up the threads that answer.
async fn read<T: Send + 'static>(
    app: &Arc<App>,
    work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    let app = app.clone();
    Ok(tokio::task::spawn_blocking(move || work(&app.options.store)).await.map_err(Refusal::fault)??)
}

#[derive(Deserialize)]
struct Sender {
    #[serde(default)]
    name: String,
}

async fn take_run(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    sender: Result<Query<Sender>, QueryRejection>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Standing>, Refusal> {
    let file = receive(&app, &headers, body).await?;
    app.rate.check(peer.ip(), &headers)?;
    let name = sender.map_err(|error| error.body_text()).and_then(|sender| sender.name.parse::<Name>());
    let name = name.map_err(|problem| Refusal::bad_request("bad_name", problem))?;
    let header = Header::from_bytes(&file).map_err(not_a_replay)?;
    let (board, claims) = (board_of(&header)?, header.clone());
    // A retry gets its answer at once, even if the day has closed or the rules have changed since.
    if let Some(standing) = read(&app, move |store| store.find(board, &claims)).await? {
        return Ok(Json(standing));
    }
    check_is_open(board, &header, (app.options.clock)())?;

    let shared = app.clone();
    let standing = app.verifier.run(move || {
        let run = verify(&file, board, name).inspect_err(|refusal| log(format!("refused a run: {}", refusal.cause)))?;
        let standing = shared.options.store.add(&run, &file)?;
        let standing =
            standing.ok_or_else(|| Refusal::new(StatusCode::GONE, "removed", "the operator has removed this run"))?;
        log(format!(
            "run {} on {} {}: {} by {:?}",
            standing.line.id, board.day, board.difficulty, run.score, standing.line.name
        ));
        Ok(standing)
    });
    standing.await.map(Json)
}

/// A sender that is refused in mid-upload may never see why, so a body within the limit is always read first.
async fn receive(app: &App, headers: &HeaderMap, body: Body) -> Result<axum::body::Bytes, Refusal> {
    let too_large = || {
        Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too_large",
            format!("the body is larger than the limit of {} MiB", MOST_BODY_BYTES >> 20),
        )
    };
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > MOST_BODY_BYTES as u64) {
        return Err(too_large());
    }
    let _place =
        app.uploads.try_acquire().map_err(|_| Refusal::busy("queue", "too many runs are being sent at once", 5))?;
    match tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MOST_BODY_BYTES)).await {
        // The only other way to fail is to hang up, and then nobody reads the answer.
        Ok(bytes) => bytes.map_err(|_| too_large()),
        Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "the body took over a minute to arrive")),
    }
}

#[derive(Deserialize)]
struct Paging {
    page: Option<u32>,
    limit: Option<u32>,
    after: Option<String>,
    rules: Option<String>,
}

impl Paging {
    fn start_and_limit(&self) -> Option<(Start, u32)> {
        let limit = Some(self.limit.unwrap_or(USUAL_LINES)).filter(|limit| (1..=MOST_LINES).contains(limit))?;
        let start = match self.after.as_ref().map(|after| after.split('.').collect::<Vec<_>>()).as_deref() {
            None => Start::Skip(self.page.unwrap_or(1).checked_sub(1)?.saturating_mul(limit)),
            Some([rank, score, id]) => Start::After(rank.parse().ok()?, score.parse().ok()?, id.parse().ok()?),
            Some(_) => return None,
        };
        Some((start, limit))
    }
}

async fn give_table(
    State(app): Shared,
    Path((mode, difficulty, day)): Path<(String, String, String)>,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<serde_json::Value>, Refusal> {
    let difficulty = DIFFICULTIES.into_iter().find(|known| mode == "rush" && known.to_string() == difficulty);
    let board =
        difficulty.zip(day.parse().ok().and_then(Day::of_seed)).map(|(difficulty, day)| Board { day, difficulty });
    let board = board
        .ok_or_else(|| Refusal::not_found("the boards are /v1/boards/rush/easy, normal or hard, and then /YYYYMMDD"))?;
    let Query(paging) = paging.map_err(|error| Refusal::bad_request("bad_page", error.body_text()))?;
    let (start, limit) = paging.start_and_limit().ok_or_else(|| {
        Refusal::bad_request(
            "bad_page",
            format!("page counts from 1, limit is from 1 to {MOST_LINES}, and after is as `next` gave it"),
        )
    })?;

    let table = read(&app, move |store| store.table(board, paging.rules.as_deref(), start, limit)).await?;
    let last = table.lines.last().filter(|last| last.rank < table.total);
    let next =
        last.map(|last| format!("?after={}.{}.{}&limit={limit}&rules={}", last.rank, last.score, last.id, table.rules));
    Ok(Json(json!({
        "mode": mode,
        "difficulty": board.difficulty,
        "day": board.day.seed(),
        "rules": table.rules,
        "total": table.total,
        "runs": table.lines,
        "next": next,
    })))
}

async fn give_replay(State(app): Shared, Path(id): Path<String>) -> Result<Response, Refusal> {
    let no_such_run = || Refusal::not_found("there is no such run");
    let id: i64 = id.parse().map_err(|_| no_such_run())?;
    let file = read(&app, move |store| store.replay(id)).await?.ok_or_else(no_such_run)?;
    let headers = [
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"doomsweep-{id}.replay\"")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    Ok((headers, file).into_response())
}

async fn give_page(State(app): Shared) -> Result<Response, Refusal> {
    let day = Day::at((app.options.clock)());
    let table = move |store: &Store, difficulty| {
        Ok((difficulty, store.table(Board { day, difficulty }, None, Start::Skip(0), USUAL_LINES)?))
    };
    let tables: Vec<_> =
        read(&app, move |store| DIFFICULTIES.into_iter().map(|difficulty| table(store, difficulty)).collect()).await?;
    let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
    Ok((policy, Html(page::today(day, &tables, app.options.web.is_some()))).into_response())
}

async fn give_game(State(app): Shared) -> Result<Response, Refusal> {
    let path = app.options.web.clone().unwrap_or_default().join("index.html");
    let page = tokio::fs::read_to_string(path).await.map_err(Refusal::fault)?;
    Ok(([(header::CACHE_CONTROL, "no-cache")], Html(page.replacen(BOARD_TAG[0], BOARD_TAG[1], 1))).into_response())
}
