//! Taking a run. The checks that cost least come first.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{ConnectInfo, Query, State, rejection::QueryRejection},
    http::{HeaderMap, StatusCode, header},
};
use doomsweep::replay::{Header, Replay};
use serde::Deserialize;

use super::app::{App, Shared};
use crate::{
    admission::{board_of, check_is_open, not_a_replay, verify},
    limits::MOST_BODY_BYTES,
    name::Name,
    player::Player,
    refusal::{Refusal, log},
    store::{Added, Run, Standing},
};

const UPLOAD_TIME: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
pub(super) struct Named {
    #[serde(default)]
    name: String,
}

pub(super) async fn take_run(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    query: Result<Query<Named>, QueryRejection>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Standing>, Refusal> {
    let sender = app.senders.identify(peer.ip(), &headers);
    let file = receive(&app, sender, &headers, body).await?;
    app.senders.check_rate(sender)?;
    let name = query.map_err(|error| error.body_text()).and_then(|query| query.name.parse::<Name>());
    let name = name.map_err(|problem| Refusal::bad_request("bad_name", problem))?;
    let player = Player::of_request(&headers)?;
    let header = Header::from_bytes(&file).map_err(not_a_replay)?;
    let board = board_of(&header, app.options.limits.allow_bots)?;

    let (claims, wanted, asker) = (header.clone(), name.clone(), Player::or_name(&player, &name));
    let look_up = app.read(move |store| Ok((store.find(board, &claims, &asker)?, store.may_use(&wanted, &asker)?)));
    let (known, may_use_name) = look_up.await?;
    // A retry gets its answer at once, even if the day has closed or the rules have changed since.
    if let Some(standing) = known {
        return Ok(Json(standing));
    }
    check_is_open(board, &header, (app.options.clock)())?;
    if !may_use_name {
        return Err(Refusal::name_taken());
    }

    let shared = app.clone();
    let standing = app.verifier.run(move || {
        // These are asked as its turn comes, since the runs before it in the queue count too.
        check_room(&shared, sender)?;
        let verified = verify(&file, board, name, player);
        let (run, replay) = verified.inspect_err(|refusal| log(format!("refused a run: {}", refusal.cause)))?;
        add(&shared, sender, &run, &replay)
    });
    standing.await.map(Json)
}

fn check_room(app: &App, sender: IpAddr) -> Result<(), Refusal> {
    app.senders.check_daily(sender, (app.options.clock)())?;
    let free_bytes = app.options.store.free_bytes().map_err(Refusal::fault)?;
    if free_bytes < u64::from(app.options.limits.min_free) << 20 { Err(Refusal::full()) } else { Ok(()) }
}

fn add(app: &App, sender: IpAddr, run: &Run, replay: &Replay) -> Result<Standing, Refusal> {
    let standing = match app.options.store.add(run, replay)? {
        Added::Ranked(standing) => standing,
        Added::Removed => return Err(Refusal::new(StatusCode::GONE, "removed", "the operator has removed this run")),
        Added::NameTaken => return Err(Refusal::name_taken()),
    };
    if !standing.duplicate {
        app.senders.count_added(sender, (app.options.clock)());
        // The log has no names, since the operator could not remove one from it.
        log(format!("run {} on {} {}: {}", standing.line.id, run.board.day, run.board.difficulty, run.score));
    }
    Ok(standing)
}

/// A sender that is refused in mid-upload may never see why, so a body within the limit is always read first.
async fn receive(app: &App, sender: IpAddr, headers: &HeaderMap, body: Body) -> Result<axum::body::Bytes, Refusal> {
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
    let _place = app.senders.begin_upload(sender)?;
    match tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MOST_BODY_BYTES)).await {
        // The only other way to fail is to hang up, and then nobody reads the answer.
        Ok(bytes) => bytes.map_err(|_| too_large()),
        Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "the body took over a minute to arrive")),
    }
}
