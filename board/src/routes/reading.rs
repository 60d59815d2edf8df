//! Giving out a table, or one run's replay.

use axum::{
    Json,
    extract::{Path, Query, State, rejection::QueryRejection},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use doomsweep::Difficulty;
use serde::Deserialize;
use serde_json::json;

use super::app::Shared;
use crate::{
    day::Day,
    player::Player,
    refusal::Refusal,
    store::{Board, Start},
    upkeep::replace_upload,
};

pub(super) const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Normal, Difficulty::Easy, Difficulty::Hard];
pub(super) const USUAL_LINES: u32 = 50;
const MOST_LINES: u32 = 100;

#[derive(Deserialize)]
pub(super) struct Paging {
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

pub(super) async fn give_table(
    State(app): Shared,
    Path((mode, difficulty, day)): Path<(String, String, String)>,
    paging: Result<Query<Paging>, QueryRejection>,
    headers: HeaderMap,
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

    let asker = Player::of_request(&headers)?;
    let table =
        app.read(move |store| store.table(board, paging.rules.as_deref(), start, limit, asker.as_ref())).await?;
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
        "own": table.own,
        "next": next,
    })))
}

pub(super) async fn give_replay(State(app): Shared, Path(id): Path<String>) -> Result<Response, Refusal> {
    let no_such_run = || Refusal::not_found("there is no such run");
    let id: i64 = id.parse().map_err(|_| no_such_run())?;
    if app.read(move |store| store.upload(id)).await?.is_some() {
        let shared = app.clone();
        app.verifier.run(move || replace_upload(&shared.options.store, id).map_err(Refusal::fault)).await?;
    }
    let file = app.read(move |store| store.replay(id)).await?.ok_or_else(no_such_run)?;
    let headers = [
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"doomsweep-{id}.replay\"")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    Ok((headers, file).into_response())
}
