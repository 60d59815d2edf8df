//! A rush's result as a short text to pass on.

use super::in_use::BoardInUse;
use crate::client::{
    notices::Notice,
    platform::{Host, is_day, page_address},
    prelude::*,
    run::LiveRun,
    ui::kit::{dashed_date, with_commas},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_result);
}

#[derive(Event, Clone)]
pub(crate) struct CopyResult;

fn copy_result(
    _: On<CopyResult>,
    snapshot: Res<Snapshot>,
    live_run: Res<LiveRun>,
    board: Res<BoardInUse>,
    host: Res<Host>,
    mut notices: MessageWriter<Notice>,
) {
    let difficulty = snapshot.setup.difficulty;
    let seed = snapshot.setup.seed;
    let board_page = board.0.as_deref().map(|address| format!("{address}/play/"));
    // A desktop with no board knows of no page, so its link is the command.
    let link = match page_address().or(board_page) {
        Some(page) => format!("{page}?mode=rush&difficulty={difficulty}&seed={seed}"),
        None => format!("doomsweep play --mode rush --difficulty {difficulty} --seed {seed}"),
    };
    let is_standard = live_run.table(&snapshot.setup).is_some_and(|table| !table.category.custom);
    let date = if is_day(seed) { dashed_date(seed) } else { format!("of seed {seed}") };
    let score = with_commas(snapshot.score.points);
    let custom = if is_standard { "" } else { ", custom" };
    let result = format!("Doomsweep rush {date}, {difficulty}{custom}: {score}\n{link}");
    let message = host.copy_result(&result).unwrap_or_else(|error| format!("The result could not be copied: {error}"));
    notices.write(Notice(message));
}
