//! Draws the open menu, and reports the mouse on it.

use bevy::{ui::RelativeCursorPosition, window::CursorMoved};

use super::{sheets, widgets::*};
use crate::client::{
    menus::{Click, Item, Menus, Page},
    prelude::*,
    view::Tone,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_clicks.before(Frame::Command))
        .add_systems(Update, rebuild_menu.in_set(Frame::Present));
}

#[derive(Component)]
#[require(RelativeCursorPosition)]
struct Target(Click);

fn report_clicks(
    targets: Query<(&Target, &RelativeCursorPosition)>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut moves: MessageReader<CursorMoved>,
    mut clicks: MessageWriter<Click>,
) {
    let has_moved = moves.read().count() > 0;
    let under = targets
        .iter()
        .filter(|(_, cursor)| cursor.cursor_over)
        .map(|(target, _)| target.0)
        .min_by_key(|click| click.steps);
    match under {
        Some(click) if mouse.just_pressed(MouseButton::Left) => _ = clicks.write(click),
        Some(click) if has_moved => _ = clicks.write(Click { steps: 0, ..click }),
        _ => {}
    }
}

/// Only a new page is built again. Values and the cursor are live.
fn rebuild_menu(world: &mut World, mut shown: Local<Option<(Page, Entity)>>) {
    let menus = world.resource::<Menus>();
    let (page, items) = (menus.page().filter(|_| !menus.items.is_empty()), menus.items.clone());
    if page == shown.map(|(page, _)| page) {
        return;
    }
    if let Some((_, old)) = shown.take() {
        world.despawn(old);
    }
    let Some(page) = page else { return };

    // These two leave the arena in view beside them.
    let is_beside = matches!(page, Page::Title | Page::Ended);
    let stage = Node {
        width: px(1500),
        justify_content: if is_beside { JustifyContent::Start } else { JustifyContent::Center },
        ..default()
    };
    let width = match page {
        Page::HowToPlay(_) => 1240,
        Page::Scores(_) | Page::Controls | Page::Credits => 860,
        _ if is_beside => 500,
        _ => 720,
    };
    let panel = Node {
        width: px(width),
        padding: UiRect::all(px(if is_beside { 10 } else { 30 })),
        border_radius: BorderRadius::all(px(10)),
        ..column(0.0)
    };
    let root = world
        .spawn((
            Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..overlay() },
            GlobalZIndex(1),
        ))
        .id();
    let stage = world.spawn((stage, ChildOf(root))).id();
    let panel = world.spawn((panel, ChildOf(stage))).id();
    if !is_beside {
        world
            .entity_mut(panel)
            .insert((Fill(Tone::Void.into()), Outline::new(px(2), px(0), Srgba::rgb_u8(0x2c, 0x40, 0x6a).into())));
    }
    sheets::spawn_above_items(page, panel, world);
    let height = (780.0 / items.len() as f32).min(52.0);
    for (index, item) in items.iter().enumerate() {
        world.spawn((item_row(index, item, height), ChildOf(panel)));
    }
    if items.iter().any(|item| !item.hint.is_empty()) {
        let hint = readout(19.0, Tone::Dim, |world| {
            of_item(world, world.resource::<Menus>().cursor(), |item| item.hint.into())
        });
        world.spawn((
            hint,
            Node { margin: UiRect::new(px(18), px(0), px(14), px(0)), height: px(24), ..default() },
            ChildOf(panel),
        ));
    }
    *shown = Some((page, root));
}

fn of_item(world: &World, index: usize, words: fn(&Item) -> String) -> String {
    world.resource::<Menus>().items.get(index).map(words).unwrap_or_default()
}

fn item_row(index: usize, item: &Item, height: f32) -> impl Bundle + use<> {
    let size = (0.54 * height).round();
    let is_chosen = move |world: &World| world.resource::<Menus>().cursor() == index;
    let ink = move || {
        Live::new(move |world, ink: &mut Ink| ink.0 = if is_chosen(world) { Tone::Void } else { Tone::White }.into())
    };
    let fill = Live::new(move |world, fill: &mut Fill| fill.0 = Tone::Hero.at(f32::from(is_chosen(world))));
    let arrow = |glyph: &'static str, steps| {
        let node = Node {
            padding: UiRect::horizontal(px(16)),
            display: if item.is_dial { Display::Flex } else { Display::None },
            ..default()
        };
        (node, Target(Click { item: index, steps }), children![(text(glyph, size, Tone::White), ink())])
    };
    let value = (
        Node {
            min_width: px(if item.is_dial { 150 } else { 0 }),
            justify_content: JustifyContent::Center,
            ..default()
        },
        children![(
            readout(size, Tone::White, move |world| of_item(world, index, |item| item.value.clone())),
            TextLayout::no_wrap(),
            ink()
        )],
    );
    (
        Node {
            height: px(height),
            padding: UiRect::horizontal(px(18)),
            border_radius: BorderRadius::all(px(6)),
            ..row(0.0)
        },
        (Fill(Tone::Hero.at(0.0)), fill, Target(Click { item: index, steps: 1 })),
        children![
            (text(item.label.clone(), size, Tone::White), ink()),
            (row(0.0), children![arrow("‹", -1), value, arrow("›", 1)])
        ],
    )
}
