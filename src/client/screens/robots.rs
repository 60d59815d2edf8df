//! The second page of How to play: a card for each robot.

use super::how_to_play::page_turner;
use crate::client::{art::SpriteSheets, prelude::*, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Robots), spawn_robots);
}

fn spawn_robots(mut commands: Commands, sheets: Res<SpriteSheets>) {
    let cards: Vec<_> = RobotKind::ALL.iter().map(|&kind| card(kind, &sheets)).collect();
    let grid = (Node { flex_wrap: FlexWrap::Wrap, ..row(0.0) }, Children::spawn(SpawnIter(cards.into_iter())));
    let top = (header(), children![heading("The robots"), grid]);
    commands.spawn(page(Screen::Robots, 1240, children![top, page_turner("Robots", Screen::HowToPlay)]));
}

fn card(kind: RobotKind, sheets: &SpriteSheets) -> impl Bundle + use<> {
    let picture = (sheets.named(kind.name()).icon(), sized(96.0, 96.0));
    let words = (
        Node { width: px(450), ..column(0.0) },
        ForTouchscreen::fluid(),
        children![text(capitalised(kind.name()), 24.0, Tone::White), text(kind.description(), 19.0, Tone::Dim)],
    );
    (Node { height: px(108), ..row(14.0) }, ForTouchscreen::card(), children![picture, words])
}
