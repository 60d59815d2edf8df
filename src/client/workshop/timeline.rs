//! The wave's packs in the order in which they come. Each is as wide as the time until the next is due.

use super::editor::{Edit, Editor};
use crate::{
    client::{
        prelude::*,
        ui::{Framing, SpriteSheets, kit::*},
    },
    config::{campaign::Pack, draft::Part},
};

const BUTTON_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_timeline)
        .add_systems(Update, lay_packs.in_set(Frame::Present).run_if(in_state(Screen::Editor)));
}

/// The pointer is answered here and not on the packs, since those are made afresh at each change.
#[derive(Component)]
#[require(Pickable)]
struct Lane;

fn spawn_timeline(mut commands: Commands) {
    let select = |press: On<Pointer<Press>>, mut commands: Commands, editor: Res<Editor>, framing: Res<Framing>| {
        commands.trigger(Edit::Select(Part::Pack(pack_at(press.pointer_location.position, &editor, &framing))));
    };
    let drop = |end: On<Pointer<DragEnd>>, mut commands: Commands, editor: Res<Editor>, framing: Res<Framing>| {
        commands.trigger(Edit::MovePackTo(pack_at(end.pointer_location.position, &editor, &framing)));
    };
    let add = |_: On<Pointer<Press>>, mut commands: Commands| {
        commands.trigger(Edit::Select(Part::Pack(usize::MAX)));
        commands.trigger(Edit::Add);
    };
    let lane = (
        Lane,
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() },
        observe(select),
        observe(drop),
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

fn pack_at(pointer: Vec2, editor: &Editor, framing: &Framing) -> usize {
    let packs = &editor.draft.wave(editor.wave).packs;
    let share = pointer.x / framing.ui_scale / (framing.view().x - BUTTON_WIDTH);
    let robots = share * packs.iter().map(|pack| pack.count).sum::<u32>() as f32;
    starts(packs).filter(|&(_, sent)| sent as f32 <= robots).count().saturating_sub(1)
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
            node,
            Fill(fill),
            children![(sheets.named(pack.robot.name()).icon(), sized(52.0, 52.0)), words],
        ));
    }
}
