//! The screen that offers the modes, and the difficulty, ship and rung to play them with.

use bevy::ecs::system::SystemParam;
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
    model::{Rung, Ship},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), spawn_modes)
        .add_systems(Update, (show_difficulty, show_ship, show_rung).in_set(Frame::Present));
}

#[derive(Component)]
struct DifficultyRow;

#[derive(Component)]
struct ShipRow;

#[derive(Component)]
struct RungRow;

/// What the player has unlocked, and which of it they have chosen.
#[derive(SystemParam)]
struct Choices<'w> {
    progress: Res<'w, Progress>,
    launch: Res<'w, Launch>,
    settings: Res<'w, Settings>,
}

impl Choices<'_> {
    fn unlocks(&self) -> Unlocks<'_> {
        Unlocks::of(&self.progress, &self.launch)
    }

    fn ship_and_rung(&self) -> (Ship, Rung) {
        self.unlocks().ship_and_rung(&self.settings)
    }
}

fn spawn_modes(mut commands: Commands) {
    let start = |mode, hint| (button(capitalised(mode)), on_activate(Play::Mode { mode, wave: 1 }), Hint(hint));
    let rows = children![
        start(Mode::Arcade, "The campaign, with its bosses and an ending."),
        start(Mode::Endless, "New waves every time, until your last life."),
        start(Mode::Rush, "Score against the clock. Everyone gets the same robots today."),
        start(Mode::Overseer, "Take turns with a bot to be the laser. Together has it for friends."),
        (
            link("Campaigns", Screen::Campaigns(0)),
            Hint("Lighthouses, Clockwork and Moons, and those that you have saved.")
        ),
        (link("Practice", Screen::Practice(0)), Hint("Any wave that you have met. Hits are counted, not fatal.")),
        start(Mode::Training, "Each control in turn. Nothing costs a life."),
        start(Mode::Lab, "Sliders and a probe, for tuning the laser."),
        (
            DifficultyRow,
            dial("Difficulty"),
            observe(choose_difficulty),
            Hint("Changes the speed of the laser and the robots, and your lives."),
        ),
        (ShipRow, dial("Ship"), observe(choose_ship), Hint("")),
        (RungRow, dial("Ladder"), observe(choose_rung), Hint("")),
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

fn choose_ship(turned: On<Turned>, mut commands: Commands, choices: Choices) {
    let (ship, _) = choices.ship_and_rung();
    commands.trigger(ChangeSettings::Ship(turned.cycle(&choices.unlocks().ships(), ship)));
}

fn show_ship(choices: Choices, row: Single<(&mut RowValue, &mut Hint), With<ShipRow>>) {
    let (mut value, mut hint) = row.into_inner();
    let (ship, _) = choices.ship_and_rung();
    let has_one_ship = choices.unlocks().ships().len() == 1;
    value.set_if_neq(RowValue(capitalised(ship)));
    hint.set_if_neq(Hint(if has_one_ship {
        "Feats earn other ships, each with a rule of its own."
    } else {
        ship.description()
    }));
}

fn choose_rung(turned: On<Turned>, mut commands: Commands, choices: Choices) {
    let (_, rung) = choices.ship_and_rung();
    let open_rungs: Vec<_> = choices.unlocks().top_rung().and_below().collect();
    commands.trigger(ChangeSettings::Rung(turned.cycle(&open_rungs, rung)));
}

fn show_rung(choices: Choices, row: Single<(&mut RowValue, &mut Hint), With<RungRow>>) {
    let (mut value, mut hint) = row.into_inner();
    let (_, rung) = choices.ship_and_rung();
    if let Some(hardship) = rung.description() {
        value.set_if_neq(RowValue(format!("Rung {}", rung.number())));
        hint.set_if_neq(Hint(hardship));
    } else {
        value.set_if_neq(RowValue("Off".into()));
        hint.set_if_neq(Hint("Each win opens a rung: one more hard rule, and more score."));
    }
}
