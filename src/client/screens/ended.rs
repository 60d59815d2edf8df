//! How the run went.

use super::{send_runs::send_row, settling::Settling};
use crate::{
    client::{
        board::{BoardInUse, CopyResult},
        clock::Clock,
        hud::{rack, track},
        input::Prompts,
        prelude::*,
        progress::NewFeats,
        run::{LiveRun, Play},
        save::{Control, Progress, Table},
        states::Trail,
        ui::kit::*,
        view::explain_death,
        viewer::ThisRun,
        workshop::{Editor, ReturnToEditor},
    },
    model::Ending,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ended), spawn_ending);
}

fn spawn_ending(
    mut commands: Commands,
    snapshot: Res<Snapshot>,
    live_run: Res<LiveRun>,
    clock: Res<Clock>,
    progress: Res<Progress>,
    feats: Res<NewFeats>,
    trail: Res<Trail>,
    board: Res<BoardInUse>,
    layout: Res<Layout>,
    prompts: Prompts,
    editor: Option<Res<Editor>>,
) {
    let (verdict, story) = match (snapshot.outcome, snapshot.setup.traits().ending) {
        (Some(Outcome::Won), Ending::LastWave) => ("Victory", "The last robot is scrap, and the laser is dark.".into()),
        (Some(Outcome::Won), Ending::Clock) => ("Time", "You lasted it out.".into()),
        (Some(Outcome::Won), _) => ("Wave cleared", String::new()),
        _ => {
            ("Game over", clock.hit_stop.death.map(|death| explain_death(&death, &snapshot.tuning)).unwrap_or_default())
        }
    };
    let table = live_run.table(&snapshot.setup);
    let figure = |(name, value): (&str, String)| {
        (row(0.0), children![text(name, 22.0, Tone::Dim), text(value, 22.0, Tone::White)])
    };
    let lines = Children::spawn((
        Spawn(lettering(verdict, 56.0, Tone::White)),
        Spawn(text(story, 22.0, Tone::White)),
        Spawn(gap(4.0)),
        Spawn(lettering(with_commas(snapshot.score.points), 72.0, Tone::Gold)),
        Spawn(text(table.map(|table| standing(table, &live_run, &progress)).unwrap_or_default(), 22.0, Tone::Gold)),
        Spawn(text(
            table.map(|table| against_best(table, &snapshot, &live_run, &progress)).unwrap_or_default(),
            22.0,
            Tone::White,
        )),
    ));
    let details = Children::spawn((
        Spawn(track(444.0)),
        Spawn(rack(444.0, 40.0)),
        SpawnIter(figures(&snapshot, &feats).into_iter().map(figure)),
        Spawn(gap(6.0)),
        Spawn((
            text(format!("{} plays again at once", prompts.button(Control::Restart)), 19.0, Tone::Hero),
            ForTouchscreen::hidden(),
        )),
    ));
    let is_rush = snapshot.setup.traits().is_daily;
    let can_be_sent = is_rush && board.0.is_some() && table.is_some_and(|table| !table.category.custom);
    let is_being_tried = editor.is_some_and(|editor| editor.is_being_tried(&snapshot.setup));
    let again = if live_run.is_taken_over() { "From the same moment" } else { "Play again" };
    let rows = Children::spawn((
        Spawn((button(again), on_activate(Play::Again))),
        SpawnIter(live_run.is_taken_over().then(|| (button("New run"), on_activate(Play::Afresh))).into_iter()),
        SpawnIter(live_run.last_death().map(|_| (button("Try that again"), on_activate(ThisRun::Retry))).into_iter()),
        SpawnIter(is_being_tried.then(|| (button("Editor"), on_activate(ReturnToEditor))).into_iter()),
        SpawnIter(can_be_sent.then(|| send_row("Send to the board", live_run.id)).into_iter()),
        SpawnIter((is_rush && board.0.is_some()).then(|| link("Daily board", Screen::DailyBoard)).into_iter()),
        SpawnIter(is_rush.then(|| (button("Copy result"), on_activate(CopyResult))).into_iter()),
        Spawn((button("Watch the replay"), on_activate(ThisRun::Watch))),
        SpawnIter(table.map(|_| link("High scores", Screen::Scores)).into_iter()),
        Spawn((button("Title"), on_activate(Play::Demo))),
    ));
    // On a phone the menu comes first, or it would be out of sight.
    let flex_direction = if layout.is_touchscreen() { FlexDirection::ColumnReverse } else { FlexDirection::Column };
    let menu = (Menu, Settling::new(!trail.has_come_back), MenuHeight(if is_rush { 320.0 } else { 230.0 }), rows);
    let rest = (Node { flex_direction, ..default() }, children![(header(), details), menu]);
    let top = Node { padding: UiRect::new(px(18), px(18), px(0), px(8)), ..header() };
    commands.spawn(side_page(Screen::Ended, children![(top, lines), rest]));
}

fn standing(table: Table, live_run: &LiveRun, progress: &Progress) -> String {
    let place = |table| progress.top_ten(table).position(|entry| entry.run == Some(live_run.id));
    match (place(Table { day: None, ..table }), table.day.and_then(|_| place(table))) {
        (Some(0), _) => "NEW HIGH SCORE".into(),
        (_, Some(0)) => "YOUR BEST TODAY".into(),
        (_, Some(place)) => format!("NUMBER {} TODAY", place + 1),
        (Some(place), None) => format!("NUMBER {} IN YOUR TOP TEN", place + 1),
        (None, None) => String::new(),
    }
}

fn against_best(table: Table, snapshot: &Snapshot, live_run: &LiveRun, progress: &Progress) -> String {
    let best = progress.top_ten(table).find(|entry| entry.run != Some(live_run.id)).map(|entry| entry.score);
    let (points, which) = (snapshot.score.points, if table.day.is_some() { "best today" } else { "best" });
    match best {
        Some(best) if points > best => format!("{} more than your {which}", with_commas(points - best)),
        Some(best) if points < best => format!("{} short of your {which}", with_commas(best - points)),
        Some(_) => format!("Level with your {which}"),
        None => String::new(),
    }
}

fn figures(snapshot: &Snapshot, feats: &NewFeats) -> [(&'static str, String); 8] {
    let Snapshot { setup, wave, tally, .. } = snapshot;
    let marked_share = 100 * tally.kills.laser_marked / (tally.kills.laser_marked + tally.kills.laser_unmarked).max(1);
    [
        ("Wave", format!("{}, {}", wave.number, snapshot.sector().title())),
        ("Time", minutes_and_seconds(snapshot.seconds)),
        ("Reaped", with_commas(tally.kills.laser_marked)),
        ("Marked share", format!("{marked_share}%")),
        ("Longest chain", tally.best_chain.to_string()),
        (if setup.traits().costs_lives { "Lives lost" } else { "Hits" }, tally.deaths.to_string()),
        (
            "New feats",
            match feats[..] {
                [] => "None".into(),
                [only] => only.to_string(),
                [.., last] => format!("{last} and {} more", feats.len() - 1),
            },
        ),
        ("Seed", setup.seed.to_string()),
    ]
}
