//! The first page of How to play: the controls and the scoring.

use crate::{
    client::{input::Prompts, prelude::*, ui::kit::*},
    config::campaign::Lesson,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HowToPlay), spawn_how_to_play);
}

/// The menu under either page of How to play.
pub(super) fn page_turner(name: &str, other: Screen) -> impl Bundle + use<> {
    let turn = move |_: On<Turned>, mut commands: Commands| commands.trigger(Goto::Swap(other));
    (Menu, children![(dial("Page"), RowValue(name.into()), observe(turn)), back()])
}

fn spawn_how_to_play(mut commands: Commands, prompts: Prompts) {
    let lines = children![
        heading("How to play"),
        text("The beam kills whatever comes too close, you or the robots, and its glow burns.", 24.0, Tone::Gold),
        topic("Move", prompts.lesson(Lesson::Move)),
        topic("Fire", prompts.lesson(Lesson::Cannon)),
        topic("Mark", prompts.lesson(Lesson::Mark)),
        topic("Dash", prompts.lesson(Lesson::Dash)),
        topic("Graze", prompts.lesson(Lesson::Graze)),
        topic("Reverse", prompts.lesson(Lesson::Reverse)),
        topic("Chain", "Each marked kill in a row is worth more than the last."),
        topic("Scrap", "It mends your shield and raises the multiplier. Kills beside the hub drop none."),
        topic("Upgrades", "After a wave, walk into one of three. Many brand robots, which marks them and adds worth."),
        topic("The ring", "Inside the dotted ring you can outrun the beam. It shrinks as the laser is fed."),
    ];
    commands.spawn(page(Screen::HowToPlay, 1240, children![(header(), lines), page_turner("Rules", Screen::Robots)]));
}

fn topic(name: &'static str, words: impl Into<String>) -> impl Bundle {
    let name = (text(name, 24.0, Tone::Hero), Node { min_width: px(130), ..default() });
    (Node { margin: UiRect::top(px(16)), ..default() }, children![name, text(words, 22.0, Tone::White)])
}
