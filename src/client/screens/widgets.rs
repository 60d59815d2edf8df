//! Pieces of interface that keep themselves up to date, each from a function of the world.

use bevy::{ecs::component::Mutable, text::LetterSpacing, ui::UiSystems};

use crate::client::{
    prelude::*,
    view::{Paint, Palette, Tone, Typeface},
};

pub(super) fn plugin(app: &mut App) {
    let follow_world = (follow::<Text>, follow::<Node>, follow::<Ink>, follow::<Fill>);
    app.add_systems(PostUpdate, (follow_world, set_type, paint).chain().before(UiSystems::Prepare));
}

/// Changes this entity's `C` to suit the world, every frame.
#[derive(Component)]
pub(crate) struct Live<C: Component>(Box<dyn Fn(&World, &mut C) + Send + Sync>);

impl<C: Component> Live<C> {
    pub fn new(update: impl Fn(&World, &mut C) + Send + Sync + 'static) -> Self {
        Self(Box::new(update))
    }
}

/// The colour of text or of a picture.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Ink(pub Paint);

/// The colour of a box.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Fill(pub Paint);

#[derive(Component)]
struct TextSize(f32);

pub(crate) fn text(words: impl ToString, size: f32, tone: Tone) -> impl Bundle {
    (Text(words.to_string()), TextSize(size), Ink(tone.into()))
}

pub(crate) fn caption(words: &str) -> impl Bundle + use<> {
    (text(words.to_owned(), 19.0, Tone::Dim), LetterSpacing::Px(2.0))
}

pub(crate) fn says(words: impl Fn(&World) -> String + Send + Sync + 'static) -> Live<Text> {
    Live::new(move |world, text: &mut Text| text.0 = words(world))
}

pub(crate) fn readout(size: f32, tone: Tone, words: impl Fn(&World) -> String + Send + Sync + 'static) -> impl Bundle {
    (text("", size, tone), says(words))
}

pub(crate) fn shown_when(holds: impl Fn(&World) -> bool + Send + Sync + 'static) -> Live<Node> {
    Live::new(move |world, node: &mut Node| node.display = if holds(world) { Display::Flex } else { Display::None })
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Its children are pushed apart to its ends.
pub(crate) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        column_gap: px(gap),
        ..default()
    }
}

pub(crate) fn gap(height: f32) -> Node {
    Node { height: px(height), ..default() }
}

/// Covers the window.
pub(crate) fn overlay() -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() }
}

/// A row of cells, lit up to `share`.
pub(crate) fn gauge(cells: u32, tone: Tone, share: fn(&World) -> f32) -> impl Bundle {
    let cell = move |index: u32| {
        let is_lit = move |world: &World| {
            share(world) * cells as f32 >= index as f32 + if index + 1 == cells { 0.99 } else { 0.01 }
        };
        let light = Live::new(move |world, fill: &mut Fill| {
            fill.0 = if is_lit(world) { tone.into() } else { Tone::Line.at(0.3) }
        });
        (Node { width: px(11), height: px(22), ..default() }, Fill(tone.into()), light)
    };
    (row(3.0), Children::spawn(SpawnIter((0..cells).map(cell))))
}

/// Text on a dark plate, which is there only while it has something to say.
pub(crate) fn banner(size: f32, tone: Tone, words: fn(&World) -> String) -> impl Bundle {
    let plate = Node {
        padding: UiRect::axes(px(18), px(8)),
        max_width: px(900),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let shown = shown_when(move |world| !words(world).is_empty());
    (
        plate,
        Fill(Tone::Void.at(0.97)),
        shown,
        children![(readout(size, tone, words), TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))],
    )
}

/// Writes only real changes, since each makes Bevy lay the interface out again.
fn follow<C: Component<Mutability = Mutable> + Clone + PartialEq>(
    world: &mut World,
    widgets: &mut QueryState<(Entity, &Live<C>, &C)>,
) {
    let changes = widgets.iter(world).filter_map(|(entity, live, old)| {
        let mut new = old.clone();
        live.0(world, &mut new);
        (new != *old).then_some((entity, new))
    });
    for (entity, new) in changes.collect::<Vec<_>>() {
        world.entity_mut(entity).insert(new);
    }
}

fn set_type(typeface: Res<Typeface>, mut texts: Query<(&TextSize, &mut TextFont), Added<TextSize>>) {
    for (size, mut font) in &mut texts {
        *font = typeface.sized(size.0);
    }
}

fn paint(
    palette: Res<Palette>,
    mut inked: Query<(Ref<Ink>, AnyOf<(&mut TextColor, &mut ImageNode)>)>,
    mut filled: Query<(Ref<Fill>, &mut BackgroundColor)>,
) {
    for (ink, (text, image)) in inked.iter_mut().filter(|(ink, _)| ink.is_changed() || palette.is_changed()) {
        let color = palette.color(ink.0).into();
        text.into_iter().for_each(|mut text| text.0 = color);
        image.into_iter().for_each(|mut image| image.color = color);
    }
    for (fill, mut background) in filled.iter_mut().filter(|(fill, _)| fill.is_changed() || palette.is_changed()) {
        background.0 = palette.color(fill.0).into();
    }
}
