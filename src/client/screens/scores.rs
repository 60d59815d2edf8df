//! The high scores, a table at a time.

use strum::VariantArray;

use crate::{
    client::{
        platform::today,
        prelude::*,
        run::{ChosenDifficulty, LiveRun},
        save::{Archive, Category, Edition, Entry, PLACES, Progress, Purpose, Table},
        states::Trail,
        ui::kit::*,
    },
    config::Difficulty,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTable>()
        .add_systems(OnEnter(Screen::Scores), spawn_scores)
        .add_systems(Update, show_table.in_set(Frame::Present).run_if(in_state(Screen::Scores)));
}

#[derive(Resource, Default)]
struct ShownTable(Table);

#[derive(Component, Clone, Copy)]
enum TableDial {
    Mode,
    Difficulty,
    Rules,
}

/// A place in the table, and a column of [`COLUMNS`].
#[derive(Component)]
struct ScoreCell(usize, usize);

/// The widths of the place, the score, how far it got, the ship, the seed, the date and the offer to watch.
const COLUMNS: [u32; 7] = [50, 190, 140, 200, 230, 170, 90];

fn spawn_scores(
    mut commands: Commands,
    live_run: Res<LiveRun>,
    snapshot: Res<Snapshot>,
    difficulty: ChosenDifficulty,
    trail: Res<Trail>,
    mut shown: ResMut<ShownTable>,
) {
    if !trail.has_come_back {
        let usual = Table { category: Category { difficulty: difficulty.get(), ..default() }, day: None };
        shown.0 = live_run.table(&snapshot.setup).unwrap_or(usual);
    }
    let choice = |which, label| (which, dial(label), observe(change_table));
    let rows = Children::spawn((
        Spawn(choice(TableDial::Mode, "Mode")),
        Spawn(choice(TableDial::Difficulty, "Difficulty")),
        Spawn((
            choice(TableDial::Rules, "Rules"),
            Hint("Changed rules, assists and earlier releases' rules have tables of their own."),
        )),
        SpawnIter((0..PLACES).map(table_line)),
        Spawn(back()),
    ));
    commands.spawn(page(
        Screen::Scores,
        1180,
        children![title("High scores"), (Menu, MenuHeight(660.0), rows), hint_line()],
    ));
}

fn table_line(place: usize) -> impl Bundle {
    let watch =
        move |_: On<Activate>, shown: Res<ShownTable>, progress: Res<Progress>, mut archive: ResMut<Archive>| {
            if let Some(run) =
                progress.top_ten(shown.0).nth(place).and_then(|entry| entry.run).filter(|&run| archive.has(run))
            {
                archive.fetch(run, Purpose::Watch);
            }
        };
    (table_row(format!("Place {}", place + 1), &COLUMNS, move |column| ScoreCell(place, column)), observe(watch))
}

fn change_table(
    turned: On<Turned>,
    dials: Query<&TableDial>,
    progress: Res<Progress>,
    mut shown: ResMut<ShownTable>,
) -> Result {
    let Table { category, day } = &mut shown.0;
    match dials.get(turned.entity)? {
        TableDial::Mode => (category.mode, *day) = turned.cycle(&modes_and_days(), (category.mode, *day)),
        TableDial::Difficulty => category.difficulty = turned.cycle(Difficulty::VARIANTS, category.difficulty),
        TableDial::Rules => {
            let choices: Vec<_> =
                progress.editions().into_iter().flat_map(|edition| [(edition, false), (edition, true)]).collect();
            (category.edition, category.custom) = turned.cycle(&choices, (category.edition, category.custom));
        }
    }
    Ok(())
}

fn modes_and_days() -> Vec<(Mode, Option<u64>)> {
    let scored = Mode::VARIANTS.iter().filter(|mode| mode.traits().has_score_table);
    scored
        .flat_map(|&mode| [(mode, None)].into_iter().chain(mode.traits().is_daily.then(|| (mode, Some(today())))))
        .collect()
}

fn show_table(
    shown: Res<ShownTable>,
    archive: Res<Archive>,
    progress: Res<Progress>,
    mut cells: Query<(&ScoreCell, &mut Text)>,
    mut dials: Query<(&TableDial, &mut RowValue)>,
) {
    let table @ Table { category, day } = shown.0;
    let lines: Vec<_> = progress.top_ten(table).map(|entry| describe(entry, &archive)).collect();
    for (&ScoreCell(place, column), mut text) in &mut cells {
        text.set_if_neq(Text(match column {
            0 => (place + 1).to_string(),
            _ => lines.get(place).map(|line| line[column - 1].clone()).unwrap_or_default(),
        }));
    }
    for (dial, mut value) in &mut dials {
        value.set_if_neq(RowValue(match dial {
            TableDial::Mode if day.is_some() => format!("Today's {}", category.mode),
            TableDial::Mode => capitalised(category.mode),
            TableDial::Difficulty => capitalised(category.difficulty),
            TableDial::Rules if category.edition != Edition::default() => {
                format!(
                    "Earlier rules, edition {}{}",
                    category.edition.0,
                    if category.custom { ", custom" } else { "" }
                )
            }
            TableDial::Rules => if category.custom { "Custom" } else { "Standard" }.into(),
        }));
    }
}

fn describe(entry: &Entry, archive: &Archive) -> [String; 6] {
    let rung = if entry.rung.number() > 0 { format!(", rung {}", entry.rung.number()) } else { String::new() };
    [
        with_commas(entry.score),
        how_far(entry.won, entry.wave),
        capitalised(entry.ship) + &rung,
        format!("Seed {}", entry.seed),
        dashed_date(entry.date),
        if entry.run.is_some_and(|run| archive.has(run)) { "Watch" } else { "" }.into(),
    ]
}
