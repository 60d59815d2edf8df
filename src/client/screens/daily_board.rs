//! A day's table on the board, a page at a time. Each run can be watched or raced.

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use strum::VariantArray;

use crate::{
    client::{
        board::{BoardInUse, FetchRun, Outbox, Page, ROWS},
        platform::{Host, is_day, today},
        prelude::*,
        run::{ChosenDifficulty, LiveRun},
        save::{Purpose, secret},
        states::Trail,
        ui::{NAME_LETTERS, kit::*},
    },
    config::Difficulty,
};

/// The widths of the rank, the name, the score and the mark on the player's own run or a bot's.
const COLUMNS: [u32; 4] = [80, 380, 160, 64];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(OnEnter(Screen::DailyBoard), (spawn_board, ask_for_page).chain())
        .add_systems(
            Update,
            (take_page, show_page).chain().in_set(Frame::Present).run_if(in_state(Screen::DailyBoard)),
        );
}

#[derive(Resource, Default)]
struct Shown {
    difficulty: Difficulty,
    day: u64,
    /// It counts from 0.
    page: u64,
    /// The number of runs in the latest answer, which is kept while another page of that table is asked for.
    total: u64,
    is_racing: bool,
    asking: Option<Task<Result<Page, String>>>,
    answer: Option<Result<Page, String>>,
}

impl Shown {
    fn table(&self) -> Option<&Page> {
        self.answer.as_ref()?.as_ref().ok()
    }

    fn pages(&self) -> u64 {
        self.total.div_ceil(ROWS as u64).max(self.page + 1)
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
enum BoardDial {
    Difficulty,
    Page,
    Purpose,
}

#[derive(Component)]
enum BoardText {
    Status,
    /// A row, and a column of [`COLUMNS`].
    Cell(usize, usize),
}

fn spawn_board(
    mut commands: Commands,
    trail: Res<Trail>,
    live_run: Res<LiveRun>,
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    outbox: Res<Outbox>,
    difficulty: ChosenDifficulty,
    mut shown: ResMut<Shown>,
) {
    if !trail.has_come_back {
        *shown = Shown { difficulty: difficulty.get(), day: today(), is_racing: shown.is_racing, ..default() };
        // A rush that has just ended is shown on its own table, even if midnight has passed meanwhile.
        let setup = &snapshot.setup;
        if *stage == Stage::Over && setup.traits().is_daily && is_day(setup.seed) {
            shown.difficulty = setup.difficulty;
            shown.day = setup.seed;
            shown.page =
                outbox.receipts.get(&live_run.id).map_or(0, |receipt| receipt.rank.saturating_sub(1) / ROWS as u64);
        }
    }
    let choice = |which, label| Spawn((which, dial(label), observe(turn_dial)));
    let rows = Children::spawn((
        choice(BoardDial::Difficulty, "Difficulty"),
        choice(BoardDial::Page, "Page"),
        choice(BoardDial::Purpose, "Choose a run to"),
        SpawnIter((0..ROWS).map(table_line)),
        Spawn(link("Send a run", Screen::SendRuns)),
        Spawn(back()),
    ));
    // With no width of its own, the layout would keep room for the status to wrap at every word.
    let frame = (Node { width: px(740), ..header() }, ForTouchscreen::node(|node, _| node.width = auto()));
    let top = (frame, children![heading("Daily board"), (BoardText::Status, text("", 22.0, Tone::Gold))]);
    commands.spawn(page(Screen::DailyBoard, 800, children![top, (Menu, MenuHeight(705.0), rows)]));
}

fn table_line(row: usize) -> impl Bundle {
    let fetch = move |_: On<Activate>, mut commands: Commands, shown: Res<Shown>| {
        if let Some(run) = shown.table().and_then(|table| table.runs.get(row)) {
            commands.trigger(FetchRun(run.id, if shown.is_racing { Purpose::Race } else { Purpose::Watch }));
        }
    };
    (table_row(format!("Row {}", row + 1), &COLUMNS, move |column| BoardText::Cell(row, column)), observe(fetch))
}

fn turn_dial(turned: On<Turned>, mut commands: Commands, dials: Query<&BoardDial>, mut shown: ResMut<Shown>) -> Result {
    let dial = *dials.get(turned.entity)?;
    match dial {
        BoardDial::Difficulty => {
            shown.difficulty = turned.cycle(Difficulty::VARIANTS, shown.difficulty);
            shown.page = 0;
            shown.total = 0;
        }
        BoardDial::Page => {
            shown.page = (shown.page + shown.pages()).saturating_add_signed(turned.steps.into()) % shown.pages()
        }
        BoardDial::Purpose => shown.is_racing ^= true,
    }
    if dial != BoardDial::Purpose {
        commands.run_system_cached(ask_for_page);
    }
    Ok(())
}

fn ask_for_page(host: Res<Host>, board: Res<BoardInUse>, mut shown: ResMut<Shown>) {
    let Some(board) = board.0.clone() else { return };
    let Shown { difficulty, day, page, .. } = *shown;
    let host = host.clone();
    let ask =
        async move { board.page(difficulty, day, page + 1, secret(&host)).await.map_err(|error| error.to_string()) };
    shown.asking = Some(IoTaskPool::get().spawn(ask));
    shown.answer = None;
}

fn take_page(mut shown: ResMut<Shown>) {
    if let Some(answer) = shown.asking.as_mut().and_then(check_ready) {
        shown.total = answer.as_ref().map_or(0, |table| table.total);
        shown.asking = None;
        shown.answer = Some(answer);
    }
}

fn show_page(
    shown: Res<Shown>,
    outbox: Res<Outbox>,
    mut texts: Query<(&BoardText, &mut Text)>,
    mut dials: Query<(&BoardDial, &mut RowValue)>,
) {
    let own = shown.table().and_then(|table| table.own.as_ref());
    // A game that can store no secret knows its own runs only by their receipts.
    let is_own = |id| {
        own.is_some_and(|own| own.id == id) || outbox.receipts.values().any(|receipt| receipt.own && receipt.id == id)
    };
    let cell = |row: usize, column| {
        let run = shown.table()?.runs.get(row)?;
        Some(match column {
            0 => run.rank.to_string(),
            1 => shortened(&run.name, NAME_LETTERS),
            2 => with_commas(run.score),
            _ if run.bot => "Bot".into(),
            _ => is_own(run.id).then_some("You")?.into(),
        })
    };
    for (which, mut text) in &mut texts {
        text.set_if_neq(Text(match (which, &shown.answer) {
            (&BoardText::Cell(row, column), _) => cell(row, column).unwrap_or_default(),
            (_, Some(Ok(table))) => {
                let place = own.map(|own| format!(". You are number {}.", with_commas(own.rank))).unwrap_or_default();
                format!("{}: {} sent in{place}", dashed_date(shown.day), with_commas(table.total))
            }
            (_, Some(Err(why))) => format!("The board cannot be read: {why}."),
            (_, None) => "Asking the board…".into(),
        }));
    }
    for (dial, mut value) in &mut dials {
        value.set_if_neq(RowValue(match dial {
            BoardDial::Difficulty => capitalised(shown.difficulty),
            BoardDial::Page => format!("{} of {}", shown.page + 1, shown.pages()),
            BoardDial::Purpose => if shown.is_racing { "Race" } else { "Watch" }.into(),
        }));
    }
}
