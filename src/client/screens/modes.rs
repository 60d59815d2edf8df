//! The modes, and the difficulty, ship and rung to play them with.

use strum::VariantArray;

use crate::{
    client::{
        launch::Launch,
        prelude::*,
        run::{ChosenDifficulty, Play},
        save::{ChangeSettings, Progress, Settings, Unlocks},
        ui::kit::*,
    },
    config::Difficulty,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), spawn_modes)
        .add_systems(Update, (show_difficulty, show_ship_and_rung).in_set(Frame::Present));
}

#[derive(Component)]
struct DifficultyRow;

#[derive(Component)]
enum EarnedRow {
    Ship,
    Rung,
}

fn spawn_modes(mut commands: Commands) {
    let start = |mode, hint| (button(capitalised(mode)), on_activate(Play::Mode { mode, wave: 1 }), Hint(hint));
    let rows = children![
        start(Mode::Arcade, "The campaign, with its bosses and an ending."),
        start(Mode::Endless, "New waves every time, until your last life."),
        start(Mode::Rush, "Score against the clock. Everyone gets the same robots today."),
        (link("Practice", Screen::Practice), Hint("Any wave that you have reached. Hits are counted, not fatal.")),
        start(Mode::Training, "Each control in turn. Nothing costs a life."),
        start(Mode::Lab, "Sliders and a probe, for tuning the laser."),
        (
            DifficultyRow,
            dial("Difficulty"),
            observe(choose_difficulty),
            Hint("Changes the speed of the laser and the robots, and your lives."),
        ),
        (EarnedRow::Ship, dial("Ship"), observe(choose_earned), Hint("")),
        (EarnedRow::Rung, dial("Ladder"), observe(choose_earned), Hint("")),
        back(),
    ];
    commands.spawn(page(Screen::Modes, 720, children![title("Modes"), (Menu, rows), hint_line()]));
}

fn choose_difficulty(turned: On<Turned>, mut commands: Commands, difficulty: ChosenDifficulty) {
    commands.trigger(ChangeSettings::Difficulty(turned.cycle(Difficulty::VARIANTS, difficulty.get())));
}

fn show_difficulty(difficulty: ChosenDifficulty, mut row: Single<&mut RowValue, With<DifficultyRow>>) {
    row.set_if_neq(RowValue(capitalised(difficulty.get())));
}

fn choose_earned(
    turned: On<Turned>,
    mut commands: Commands,
    rows: Query<&EarnedRow>,
    progress: Res<Progress>,
    launch: Res<Launch>,
    settings: Res<Settings>,
) -> Result {
    let unlocks = Unlocks::of(&progress, &launch);
    let (ship, rung) = unlocks.ship_and_rung(&settings);
    commands.trigger(match rows.get(turned.entity)? {
        EarnedRow::Ship => ChangeSettings::Ship(turned.cycle(&unlocks.ships(), ship)),
        EarnedRow::Rung => {
            ChangeSettings::Rung(turned.cycle(&unlocks.top_rung().and_below().collect::<Vec<_>>(), rung))
        }
    });
    Ok(())
}

fn show_ship_and_rung(
    progress: Res<Progress>,
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut rows: Query<(&EarnedRow, &mut RowValue, &mut Hint)>,
) {
    let unlocks = Unlocks::of(&progress, &launch);
    let (ship, rung) = unlocks.ship_and_rung(&settings);
    for (row, mut value, hint) in &mut rows {
        let (words, help) = match (row, rung.description()) {
            (EarnedRow::Ship, _) if unlocks.ships().len() == 1 => {
                (capitalised(ship), "Destroy a boss to earn another ship.")
            }
            (EarnedRow::Ship, _) => (capitalised(ship), ship.description()),
            (EarnedRow::Rung, Some(hardship)) => (format!("Rung {}", rung.number()), hardship),
            (EarnedRow::Rung, None) => ("Off".into(), "Each win opens a rung: one more hard rule, and more score."),
        };
        value.set_if_neq(RowValue(words));
        hint.map_unchanged(|hint| &mut hint.0).set_if_neq(help);
    }
}
