//! The first menu, beside a bot's run.

use crate::client::{art::Pictures, board::BoardInUse, platform::IS_DESKTOP, prelude::*, run::Play, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title);
}

fn spawn_title(mut commands: Commands, pictures: Res<Pictures>, board: Res<BoardInUse>) {
    let rows = Children::spawn((
        Spawn((button("Play"), on_activate(Play::Next))),
        Spawn(link("Modes and difficulty", Screen::Modes)),
        Spawn(link("How to play", Screen::HowToPlay)),
        Spawn(link("High scores", Screen::Scores)),
        row_if(board.0.is_some(), link("Daily board", Screen::DailyBoard)),
        Spawn(link("Replays", Screen::Replays)),
        Spawn(link("Feats", Screen::Feats)),
        Spawn(link("Workshop", Screen::Workshop)),
        Spawn(link("Settings", Screen::Settings)),
        Spawn(link("Credits", Screen::Credits)),
        row_if(IS_DESKTOP, (button("Quit"), observe(quit))),
    ));
    commands.spawn(side_page(Screen::Title, children![logo(&pictures), (Menu, MenuHeight(480.0), rows)]));
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn logo(pictures: &Pictures) -> impl Bundle + use<> {
    let smaller = ForTouchscreen::node(|node, _| {
        node.width = px(270);
        node.height = px(144);
    });
    let frame = Node { margin: UiRect::horizontal(px(-18)), ..sized(480.0, 256.0) };
    let picture = (frame, smaller, ImageNode::new(pictures.named("logo")));
    (
        Node { align_items: AlignItems::Center, ..header() },
        children![picture, text("You mark, the laser reaps.", 28.0, Tone::Gold), gap(10.0)],
    )
}
