//! The latest runs, each of which can be watched.

use crate::{
    client::{
        board::BoardInUse,
        prelude::*,
        save::{Archive, Progress, Purpose, RECENT},
        ui::kit::*,
    },
    replay::Header,
};

/// The widths of the date, the mode, the score, how far it got, its length and what sets it apart.
const COLUMNS: [u32; 6] = [230, 200, 170, 130, 90, 220];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replays), spawn_replays)
        .add_systems(Update, show_runs.in_set(Frame::Present).run_if(in_state(Screen::Replays)));
}

/// A run, and a column of [`COLUMNS`].
#[derive(Component)]
struct RunCell(u32, usize);

fn spawn_replays(mut commands: Commands, archive: Res<Archive>, progress: Res<Progress>, board: Res<BoardInUse>) {
    let line = |(place, (run, _)): (usize, (u32, &Header))| {
        let watch = move |_: On<Activate>, mut archive: ResMut<Archive>| archive.fetch(run, Purpose::Watch);
        (table_row(format!("Run {}", place + 1), &COLUMNS, move |column| RunCell(run, column)), observe(watch))
    };
    let lines: Vec<_> = archive.latest_first(&progress).into_iter().take(RECENT).enumerate().map(line).collect();
    let about =
        if lines.is_empty() { "Every run that you play will be here." } else { "Your latest runs. Times are UTC." };
    let about = format!("{about} To watch someone else's, drop its file on the game.");
    let top = (header(), children![heading("Replays"), text(about, 19.0, Tone::Dim)]);
    let menu = (
        Menu,
        MenuHeight((44.0 * (lines.len() + 2) as f32).min(760.0)),
        Children::spawn((
            SpawnIter(lines.into_iter()),
            SpawnIter(board.0.is_some().then(|| link("Send a run to the board", Screen::SendRuns)).into_iter()),
            Spawn(back()),
        )),
    );
    commands.spawn(page(Screen::Replays, 1180, children![top, menu]));
}

fn show_runs(archive: Res<Archive>, mut cells: Query<(&RunCell, &mut Text)>) {
    for (run, header) in archive.headers() {
        for (cell, mut text) in cells.iter_mut().filter(|(cell, _)| cell.0 == run) {
            text.set_if_neq(Text(describe(header, cell.1)));
        }
    }
}

fn describe(header: &Header, column: usize) -> String {
    match column {
        0 => day_and_time(header),
        1 => format!("{}, {}", capitalised(header.mode), header.difficulty),
        2 => with_commas(header.score),
        3 => how_far(header.outcome == "won", header.wave),
        4 => minutes_and_seconds(header.seconds),
        _ => distinction(header).unwrap_or_default().into(),
    }
}

pub(super) fn day_and_time(header: &Header) -> String {
    header.date.chars().take("2026-01-31T18:00".len()).collect::<String>().replace('T', " ")
}

/// What makes it other than an ordinary run, if anything does.
pub(super) fn distinction(header: &Header) -> Option<&'static str> {
    let distinctions = [
        (header.bot.is_some(), "Bot run"),
        (header.taken_over, "Taken over"),
        (header.custom, "Changed rules"),
        (header.assisted, "Assisted"),
    ];
    distinctions.into_iter().find_map(|(holds, words)| holds.then_some(words))
}
