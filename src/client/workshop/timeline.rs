//! The wave's packs in the order in which they come. Each is as wide as the time until the next is due.
//! On a touch screen each is at least a finger wide, and a drag scrolls them if they then do not fit.

use bevy::ui::UiGlobalTransform;

use super::editor::{Edit, Editor};
use crate::{
    client::{art::SpriteSheets, display::Framing, prelude::*, ui::kit::*},
    config::{campaign::Pack, draft::Part},
};

const BUTTON_WIDTH: f32 = 130.0;
const ICON_SIDE: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_timeline).add_systems(
        Update,
        (reveal_selected, lay_packs).chain().in_set(Frame::Present).run_if(in_state(Screen::Editor)),
    );
}

/// The pointer is answered here and not on the packs, since those are made afresh at each change.
#[derive(Component)]
#[require(Scrolls)]
struct Lane;

#[derive(Component)]
struct Card(usize);

type Cards<'w, 's> = Query<'w, 's, (Ref<'static, Card>, &'static ComputedNode, &'static UiGlobalTransform)>;

fn spawn_timeline(mut commands: Commands) {
    let select = |press: On<Pointer<Press>>, mut commands: Commands, cards: Cards, framing: Res<Framing>| {
        commands.trigger(Edit::Select(Part::Pack(pack_at(press.pointer_location.position, &cards, &framing))));
    };
    let add = |_: On<Pointer<Press>>, mut commands: Commands| {
        commands.trigger(Edit::Select(Part::Pack(usize::MAX)));
        commands.trigger(Edit::Add);
    };
    let lane = (
        Lane,
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), overflow: Overflow::scroll_x(), ..default() },
        observe(select),
        observe(drop_pack),
    );
    let button = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..sized(BUTTON_WIDTH, FINGER)
    };
    let button = (button, Pickable::default(), observe(add), children![text("+ Pack", 24.0, Tone::Hero)]);
    let bar = pinned(Node { height: px(FINGER), ..default() }, [px(0), px(0), auto(), px(0)]);
    commands.spawn((
        DespawnOnExit(Screen::Editor),
        bar,
        GlobalZIndex(2),
        Fill(Tone::Void.at(0.9)),
        children![lane, button],
    ));
}

/// Each pack with the number of robots that come before it.
fn starts(packs: &[Pack]) -> impl Iterator<Item = (&Pack, u32)> {
    packs.iter().scan(0, |sent, pack| Some((pack, std::mem::replace(sent, *sent + pack.count))))
}

/// A node's left and right, in the interface's units.
fn edges(node: &ComputedNode, place: &UiGlobalTransform) -> [f32; 2] {
    [-0.5, 0.5].map(|side| (place.translation.x + side * node.size.x) * node.inverse_scale_factor)
}

fn pack_at(pointer: Vec2, cards: &Cards, framing: &Framing) -> usize {
    let reached = cards.iter().filter(|(_, node, place)| edges(node, place)[0] <= pointer.x / framing.ui_scale);
    reached.map(|(card, ..)| card.0).max().unwrap_or(0)
}

fn drop_pack(
    end: On<Pointer<DragEnd>>,
    mut commands: Commands,
    cards: Cards,
    framing: Res<Framing>,
    lane: Single<&ComputedNode, With<Lane>>,
) {
    // Rounding to whole pixels can hide a sliver of a lane that fits.
    if out_of_view(&lane).x < 4.0 {
        commands.trigger(Edit::MovePackTo(pack_at(end.pointer_location.position, &cards, &framing)));
    }
}

/// This runs before [`lay_packs`], so the cards that are new to it have been laid out.
fn reveal_selected(
    editor: Res<Editor>,
    cards: Cards,
    lane: Single<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<Lane>>,
) {
    let (lane, lane_place, mut position) = lane.into_inner();
    if let Some((_, node, place)) = cards.iter().find(|(card, ..)| card.is_added() && editor.part == Part::Pack(card.0))
    {
        let ([left, right], [start, end]) = (edges(node, place), edges(lane, lane_place));
        position.x = position.x.min(out_of_view(lane).x) + (right - end).max(0.0) + (left - start).min(0.0);
    }
}

fn lay_packs(
    mut commands: Commands,
    editor: Res<Editor>,
    snapshot: Res<Snapshot>,
    sheets: Res<SpriteSheets>,
    lane: Single<(Entity, Ref<Lane>)>,
) {
    if !editor.is_changed() && !lane.1.is_added() {
        return;
    }
    let (wave, mut lane) = (editor.draft.wave(editor.wave), commands.entity(lane.0));
    lane.despawn_children();
    for (index, (pack, sent)) in starts(&wave.packs).enumerate() {
        let node = Node {
            flex_grow: pack.count as f32,
            flex_basis: px(0),
            min_width: px(0),
            margin: UiRect::all(px(2)),
            overflow: Overflow::clip(),
            border_radius: BorderRadius::all(px(6)),
            align_items: AlignItems::Center,
            ..default()
        };
        let fill = if editor.part == Part::Pack(index) { Tone::Hero.at(0.55) } else { Tone::Line.at(0.45) };
        let seconds = snapshot.tuning.spawn.rest_seconds + sent as f32 / wave.robots_per_second;
        let words = (text(format!("×{}\n{seconds:.0} s", pack.count), 19.0, Tone::White), TextLayout::no_wrap());
        lane.with_child((
            Card(index),
            node,
            ForTouchscreen::node(|node, _| node.min_width = px(FINGER + ICON_SIDE)),
            Fill(fill),
            children![(sheets.named(pack.robot.name()).icon(), sized(ICON_SIDE, ICON_SIDE)), words],
        ));
    }
}
