//! What each page offers.

use strum::VariantArray;

use super::{Item, Menus, Page, capitalised, cycle, settings_pages};
use crate::{
    Campaign, Difficulty,
    client::{Launch, platform, prelude::*, records, save::Board, session},
};

impl Page {
    pub(super) fn items(self, world: &World) -> Vec<Item> {
        match self {
            Self::Title => title(world),
            Self::Modes => modes(world),
            Self::Practice => practice(world),
            Self::HowToPlay(sheet) => {
                let turn =
                    move |world: &mut World, _| world.resource_mut::<Menus>().turn_to(Self::HowToPlay(1 - sheet));
                vec![Item::dial("Page", ["Rules", "Robots"][sheet], turn), Item::back()]
            }
            Self::Scores(board) => scores(board),
            Self::Settings => settings_pages::settings(world),
            Self::Controls => settings_pages::controls(world),
            Self::LabValues => settings_pages::lab_values(world),
            Self::Credits => vec![Item::back()],
            Self::Paused => paused(world),
            Self::Ended => {
                let board = world.resource::<Session>().board(world.resource());
                let scores = board.map(|board| Item::link("High scores", Self::Scores(board)));
                [Item::button("Play again", play_again)]
                    .into_iter()
                    .chain(scores)
                    .chain([Item::button("Title", leave)])
                    .collect()
            }
        }
    }
}

pub(super) fn play_again(world: &mut World) {
    records::record(world);
    session::restart(world);
}

fn leave(world: &mut World) {
    records::record(world);
    session::show_title(world);
}

fn start(label: &str, mode: Mode, wave: u32) -> Item {
    Item::button(label, move |world| session::begin_mode(world, mode, wave))
}

fn title(world: &World) -> Vec<Item> {
    let board = Board { difficulty: world.resource::<Saved>().settings.difficulty, ..default() };
    let mut items = vec![
        start("Play", Mode::Arcade, 1),
        Item::link("Modes and difficulty", Page::Modes),
        Item::link("How to play", Page::HowToPlay(0)),
        Item::link("High scores", Page::Scores(board)),
        Item::link("Settings", Page::Settings),
        Item::link("Credits", Page::Credits),
    ];
    items.extend(platform::CAN_QUIT.then(|| Item::button("Quit", |world| _ = world.write_message(AppExit::Success))));
    items
}

fn modes(world: &World) -> Vec<Item> {
    let difficulty = world.resource::<Saved>().settings.difficulty;
    let choose = move |world: &mut World, steps| {
        world.resource_mut::<Saved>().settings.difficulty = cycle(Difficulty::VARIANTS, difficulty, steps)
    };
    vec![
        start("Arcade", Mode::Arcade, 1).hint("The campaign, with its bosses and an ending."),
        start("Endless", Mode::Endless, 1).hint("New waves every time, until your last life."),
        start("Rush", Mode::Rush, 1).hint("Score against the clock. Everyone gets the same robots today."),
        Item::link("Practice", Page::Practice).hint("Any wave that you have reached. Hits are counted, not fatal."),
        start("Lab", Mode::Lab, 1).hint("Sliders and a probe, for tuning the laser."),
        Item::dial("Difficulty", capitalised(difficulty), choose)
            .hint("Changes the speed of the laser and the robots, and your lives."),
        Item::back(),
    ]
}

fn practice(world: &World) -> Vec<Item> {
    /// What fits on the page; `--wave` reaches the rest of a longer campaign.
    const MOST: usize = 18;
    let campaign = &world.resource::<Launch>().setup.campaign;
    let reached =
        if *campaign == Campaign::default() { world.resource::<Saved>().furthest_wave as usize } else { MOST };
    let waves = campaign.waves.iter().take(reached).zip(1..);
    waves
        .map(|(wave, number)| start(&format!("{number}   {}", wave.name), Mode::Practice, number))
        .chain([Item::back()])
        .collect()
}

fn scores(board: Board) -> Vec<Item> {
    let dial = |label, value: String, change: fn(Board, i32) -> Board| {
        Item::dial(label, value, move |world, steps| {
            world.resource_mut::<Menus>().turn_to(Page::Scores(change(board, steps)))
        })
    };
    vec![
        dial("Mode", capitalised(board.mode), |board, steps| Board {
            mode: cycle(&Board::MODES, board.mode, steps),
            ..board
        }),
        dial("Difficulty", capitalised(board.difficulty), |board, steps| Board {
            difficulty: cycle(Difficulty::VARIANTS, board.difficulty, steps),
            ..board
        }),
        dial("Rules", if board.custom { "Custom" } else { "Standard" }.into(), |board, _| Board {
            custom: !board.custom,
            ..board
        })
        .hint("Runs with changed rules or assists have tables of their own."),
        Item::back(),
    ]
}

fn paused(world: &World) -> Vec<Item> {
    let mut items = vec![
        Item::button("Resume", |world| world.resource_mut::<Menus>().close()),
        Item::button("Restart", play_again),
    ];
    items.extend((world.resource::<Run>().setup.mode == Mode::Lab).then(|| Item::link("Lab values", Page::LabValues)));
    items.extend([
        Item::link("How to play", Page::HowToPlay(0)),
        Item::link("Settings", Page::Settings),
        Item::button("Title", leave),
    ]);
    items
}
