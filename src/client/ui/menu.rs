//! Menus and their rows. A row is a Bevy `Button`: observe [`Activate`] on a plain one, and [`Turned`]
//! on a dial.

use bevy::{
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    ui_widgets::{Activate, Button, observe},
};

use super::{
    layout::{column, row},
    paint::Fill,
    text::{TextSize, text},
    touchscreen::{AdaptToTouchscreen, ForTouchscreen},
};
use crate::client::{art::Tone, display::FINGER, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_values.after(Frame::Present))
        .add_systems(PostUpdate, size_rows.before(AdaptToTouchscreen));
}

/// Its children are the rows.
#[derive(Component)]
#[require(Node { flex_shrink: 0.0, ..column(0.0) }, MenuHeight(760.0))]
pub(crate) struct Menu;

/// A menu that is made afresh gives the focus to the row of this name, if it has one.
#[derive(Component)]
pub(crate) struct FirstFocus(pub Option<Name>);

/// The most room that a menu's rows may take together.
#[derive(Component)]
pub(crate) struct MenuHeight(pub f32);

#[derive(Component, Default)]
#[require(Button, Pickable, AutoDirectionalNavigation, RowValue)]
pub(crate) struct Row;

/// What a row shows on its right.
#[derive(Component, Default, PartialEq)]
pub(crate) struct RowValue(pub String);

/// It is shown in the page's [`hint_line`] while its row has the focus.
#[derive(Component)]
pub(crate) struct Hint(pub &'static str);

/// The row's [`Hint`] names keys, so a touch screen leaves it out.
#[derive(Component)]
pub(crate) struct AboutKeys;

#[derive(Component)]
pub(super) struct HintLine;

#[derive(Component)]
pub(crate) struct Dial;

#[derive(Component)]
struct ValueText;

/// A dial was moved one step: -1 to the left, or 1 to the right.
#[derive(EntityEvent)]
pub(crate) struct Turned {
    pub entity: Entity,
    pub steps: i32,
}

impl Turned {
    /// The option beside `current`, wrapping around.
    pub fn cycle<T: Copy + PartialEq>(&self, options: &[T], current: T) -> T {
        cycle(options, current, self.steps)
    }
}

/// The option `steps` along from `current`, wrapping around.
pub(crate) fn cycle<T: Copy + PartialEq>(options: &[T], current: T, steps: i32) -> T {
    let index = options.iter().position(|option| *option == current).unwrap_or(0);
    options[(index as i32 + steps).rem_euclid(options.len() as i32) as usize]
}

pub(crate) fn hint_line() -> impl Bundle {
    let node = Node { margin: UiRect::new(px(18), px(0), px(14), px(0)), min_height: px(24), ..default() };
    (HintLine, node, text("", 19.0, Tone::Dim))
}

pub(crate) fn button(label: impl Into<String>) -> impl Bundle {
    let label = label.into();
    (row_frame(label.clone()), children![row_label(label), row_value(0)])
}

/// A button that shows cells side by side, each of a given width. `marker` makes the marker of each cell's text.
pub(crate) fn table_row<M: Component>(
    name: String,
    widths: &'static [u32],
    marker: impl Fn(usize) -> M + Send + Sync + 'static,
) -> impl Bundle {
    let cell = move |(column, &width): (usize, &u32)| {
        let narrower = ForTouchscreen::node(|node, _| node.width *= 0.9);
        // A node clips its children and not its own text. The padding keeps a long text off its neighbour.
        let node = Node {
            width: px(width),
            padding: UiRect::right(px(12)),
            overflow: Overflow::clip_x(),
            overflow_clip_margin: OverflowClipMargin::content_box(),
            ..default()
        };
        (node, narrower, children![(marker(column), row_text(""), Node { flex_shrink: 0.0, ..default() })])
    };
    (row_frame(name), Children::spawn(SpawnIter(widths.iter().enumerate().map(cell))))
}

pub(crate) fn link(label: &'static str, screen: Screen) -> impl Bundle {
    (button(label), on_activate(Goto::Open(screen)))
}

pub(crate) fn back() -> impl Bundle {
    (button("Back"), on_activate(Goto::Back))
}

/// Makes a button trigger `event`.
pub(crate) fn on_activate<E>(event: E) -> impl Bundle
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone,
{
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// A row whose value is changed by left and right, or by choosing it.
pub(crate) fn dial(label: &'static str) -> impl Bundle {
    let arrow = |glyph: &'static str, steps| {
        let turn_row = move |arrow: On<Activate>, parents: Query<&ChildOf>, mut commands: Commands| -> Result {
            commands.trigger(Turned { entity: parents.get(arrow.entity)?.parent(), steps });
            Ok(())
        };
        let node = Node { padding: UiRect::horizontal(px(16)), height: percent(100), ..row(0.0) };
        (
            Node { justify_content: JustifyContent::Center, ..node },
            ForTouchscreen::large_enough(),
            Button,
            Pickable::default(),
            observe(turn_row),
            children![row_text(glyph)],
        )
    };
    let turn_on = |row: On<Activate>, mut commands: Commands| commands.trigger(Turned { entity: row.entity, steps: 1 });
    let parts = children![row_label(label.into()), arrow("‹", -1), row_value(150), arrow("›", 1)];
    (Dial, row_frame(label.into()), observe(turn_on), parts)
}

/// Makes a dial trigger the event that `event` makes of its steps.
pub(crate) fn on_turn<E>(event: fn(i32) -> E) -> impl Bundle
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    observe(move |turned: On<Turned>, mut commands: Commands| commands.trigger(event(turned.steps)))
}

fn row_frame(label: String) -> impl Bundle {
    let node = Node { padding: UiRect::horizontal(px(18)), border_radius: BorderRadius::all(px(6)), ..row(0.0) };
    let roomy = ForTouchscreen::node(|node, _| {
        (node.height, node.min_height, node.padding) = (auto(), px(FINGER), UiRect::horizontal(px(12)));
        (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Center);
    });
    (Row, Name::new(label), node, roomy.with_text(23.0), Fill(Tone::Hero.at(0.0)))
}

fn row_label(label: String) -> impl Bundle {
    (row_text(label), Node { flex_grow: 1.0, ..default() })
}

fn row_value(min_width: u32) -> impl Bundle {
    let node = Node { min_width: px(min_width), justify_content: JustifyContent::Center, ..default() };
    (node, ForTouchscreen::node(|node, _| node.min_width *= 0.6), children![(ValueText, row_text(""))])
}

fn row_text(words: impl Into<String>) -> impl Bundle {
    (text(words, 0.0, Tone::White), TextLayout::no_wrap())
}

/// A long menu has smaller rows, so that it fits.
fn size_rows(
    menus: Query<(Entity, &MenuHeight, &Children), Added<Menu>>,
    family: Query<&Children>,
    mut rows: Query<&mut Node, With<Row>>,
    mut sizes: Query<&mut TextSize>,
) {
    for (menu, room, children) in &menus {
        let height = (room.0 / children.len() as f32).min(52.0);
        for part in family.iter_descendants(menu) {
            rows.get_mut(part).into_iter().for_each(|mut row| row.height = px(height));
            sizes.get_mut(part).into_iter().for_each(|mut size| size.0 = (0.54 * height).round());
        }
    }
}

fn show_values(
    rows: Query<(Entity, &RowValue), Changed<RowValue>>,
    family: Query<&Children>,
    mut texts: Query<&mut Text, With<ValueText>>,
) {
    for (row, value) in &rows {
        for part in family.iter_descendants(row) {
            texts.get_mut(part).into_iter().for_each(|mut text| text.0.clone_from(&value.0));
        }
    }
}
