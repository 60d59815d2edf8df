//! The first menu, beside a bot's run.

use super::{
    cards::{disc, medal_disc},
    trials::open_trials,
};
use crate::{
    client::{
        art::{Pictures, SpriteSheets},
        platform::IS_DESKTOP,
        prelude::*,
        run::Play,
        save::Progress,
        seats::Seating,
        ui::kit::*,
    },
    config::{Trial, campaign::Medal},
    model::Ship,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (spawn_title, |mut seating: ResMut<Seating>| *seating = default()));
}

fn spawn_title(mut commands: Commands, pictures: Res<Pictures>, sheets: Res<SpriteSheets>, progress: Res<Progress>) {
    let icon = |image: ImageNode| (image, sized(76.0, 76.0));
    let about_play = if progress.is_new() { "Learn it in a minute" } else { "Twelve waves and an ending" };
    let about_trials = match progress.trials.medal_count() {
        0 => "One short wave, three medals".into(),
        count => format!("{count} of {} medals won", 3 * Trial::all().len()),
    };
    let open = |screen| on_activate(Goto::Open(screen));
    let abreast = if IS_DESKTOP { 3 } else { 2 };
    let small = |label| word_tile(label, abreast, 52.0);
    let rows = Children::spawn((
        Spawn((door("Play", about_play, icon(sheets.ship(default()).icon())), on_activate(Play::Next))),
        Spawn((
            door("Together", "Up to four, here or online", icon(sheets.ship(Ship::Gemini).icon())),
            open(Screen::Lobby),
        )),
        Spawn((door("Trials", about_trials, medal_disc(Some(Medal::Gold), 46.0)), observe(open_trials))),
        Spawn((
            door("Modes", "Endless, the daily rush and more", icon(sheets.named("grunt").icon())),
            open(Screen::Modes),
        )),
        Spawn((
            door("Workshop", "Make a wave, and share it", icon(ImageNode::new(pictures.named("portal")))),
            open(Screen::Workshop),
        )),
        Spawn((small("More"), open(Screen::More))),
        Spawn((small("Settings"), open(Screen::Settings))),
        row_if(IS_DESKTOP, (small("Quit"), observe(quit))),
    ));
    commands.spawn(side_page(Screen::Title, children![logo(&pictures), (tiled_menu(auto()), rows)]));
}

/// A large row with a picture, and a line that says what is behind it.
fn door(label: &'static str, about: impl Into<String>, picture: impl Bundle) -> impl Bundle {
    let node = Node {
        width: percent(100),
        height: px(92),
        margin: UiRect::bottom(px(4)),
        padding: UiRect::horizontal(px(12)),
        justify_content: JustifyContent::Start,
        ..row(14.0)
    };
    let words = children![text(label, 32.0, Tone::White), text(about, 19.0, Tone::White)];
    (tile(label, node), children![(disc(76.0), Fill(Tone::Void.into()), children![picture]), (column(0.0), words)])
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
