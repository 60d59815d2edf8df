//! Where each part of the HUD goes.

use super::{boss, chain, feats, gauges, lessons, phone, score, status, upgrades, wave};
use crate::client::{art::Pictures, prelude::*, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Run), spawn_hud);
}

fn spawn_hud(mut commands: Commands, pictures: Res<Pictures>) {
    let at = |sides| pinned(Node::default(), sides);
    let corners = children![
        (at([px(42), auto(), px(34), auto()]), children![score::panel(&pictures)]),
        (at([auto(), px(42), px(34), auto()]), children![wave::panel()]),
        (at([auto(), px(30), px(270), auto()]), children![chain::panel(&pictures)]),
        (at([percent(50), auto(), percent(50), auto()]), gauges::readings()),
        (at([px(0), auto(), auto(), px(0)]), children![status::hero_corner(&pictures)]),
        (at([auto(), px(0), auto(), px(0)]), children![status::laser_corner(&pictures)]),
    ];
    let out_of_the_way = ForTouchscreen::node(|node, layout| {
        (node.left, node.top, node.bottom) =
            if layout == Layout::Portrait { (px(4), auto(), px(330)) } else { (px(4), px(165), auto()) };
    });
    let rack = (Node::default(), ForTouchscreen::hidden(), children![upgrades::rack(280.0, 56.0)]);
    let over_the_rim =
        ForTouchscreen::node(|node, layout| node.top = px(if layout == Layout::Portrait { 150 } else { 0 }));
    let parts = children![
        (overlay(), ForTouchscreen::hidden(), corners),
        phone::readings(),
        (
            pinned(Node { align_items: AlignItems::Start, ..column(10.0) }, [px(30), auto(), px(232), auto()]),
            out_of_the_way,
            children![rack, phone::offers(), lessons::prompt(), feats::announcement()]
        ),
        (down_the_middle(), over_the_rim, children![boss::bar()]),
    ];
    commands.spawn((DespawnOnExit(Stage::Run), overlay(), parts));
}
