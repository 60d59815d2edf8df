//! The first page of How to play: the controls and the scoring.

use crate::{
    client::{input::Prompts, prelude::*, ui::kit::*},
    config::campaign::Lesson,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HowToPlay), spawn_how_to_play);
}

/// The pages of How to play, with their names.
const PAGES: [(Screen, &str); 8] = [
    (Screen::HowToPlay, "Rules"),
    (Screen::Robots, "Robots"),
    (Screen::Bosses, "Bosses"),
    (Screen::Fixtures, "The deck"),
    (Screen::Upgrades(0), "Upgrades 1"),
    (Screen::Upgrades(1), "Upgrades 2"),
    (Screen::Upgrades(2), "Upgrades 3"),
    (Screen::Ships, "Ships"),
];

/// The menu under the page `shown`.
pub(super) fn page_turner(shown: Screen) -> impl Bundle {
    let name = PAGES.iter().find(|(screen, _)| *screen == shown).map_or("", |&(_, name)| name);
    let turn = move |turned: On<Turned>, mut commands: Commands| {
        commands.trigger(Goto::Swap(turned.cycle(&PAGES.map(|(screen, _)| screen), shown)));
    };
    (Menu, children![(dial("Page"), RowValue(name.into()), observe(turn)), back()])
}

fn spawn_how_to_play(mut commands: Commands, prompts: Prompts) {
    let lines = children![
        heading("How to play"),
        text("The beam kills whatever comes too close, you or the robots, and its glow burns.", 24.0, Tone::Gold),
        topic("Move", prompts.in_use().lesson(Lesson::Move)),
        topic("Fire", prompts.in_use().lesson(Lesson::Cannon)),
        topic("Mark", prompts.in_use().lesson(Lesson::Mark)),
        topic("Dash", prompts.in_use().lesson(Lesson::Dash)),
        topic("Graze", prompts.in_use().lesson(Lesson::Graze)),
        topic("Reverse", prompts.in_use().lesson(Lesson::Reverse)),
        topic("Chain", "Each marked kill in a row is worth more than the last."),
        topic("Scrap", "It mends your shield and raises the multiplier. Kills beside the hub drop none."),
        topic("Upgrades", "A shot marks only a few. After a wave, walk into one of three upgrades to mark more."),
        topic("Feeding", "Unmarked meals speed the laser up, until it runs away. A reverse takes that back."),
        topic("The vent", "The floor round the hub heats while you stand on it, and then flares."),
        topic("The ring", "Inside the dotted ring you can outrun the beam. It shrinks as the laser is fed."),
    ];
    commands.spawn(page(Screen::HowToPlay, 1240, children![(header(), lines), page_turner(Screen::HowToPlay)]));
}

fn topic(name: &'static str, words: impl Into<String>) -> impl Bundle {
    let name = (text(name, 24.0, Tone::Hero), Node { min_width: px(130), ..default() });
    (Node { margin: UiRect::top(px(12)), ..default() }, children![name, text(words, 22.0, Tone::White)])
}
