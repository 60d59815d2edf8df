//! Spawns the HUD, and says where each of its parts goes.

use super::{boss, chain, feats, gauges, lessons, phone, score, status, upgrades, wave};
use crate::client::{art::Pictures, prelude::*, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Run), spawn_hud);
}

fn spawn_hud(mut commands: Commands, pictures: Res<Pictures>) {
    let parts = children![desktop_readings(&pictures), phone::readings(), side_column(), boss_row()];
    // `DespawnOnExit` has Bevy despawn the entity, with all its children, when the state is left.
    commands.spawn((DespawnOnExit(Stage::Run), overlay(), parts));
}

/// On a touchscreen these readings are hidden, and `phone.rs` shows its own.
fn desktop_readings(pictures: &Pictures) -> impl Bundle {
    // The distances are from the left, the right, the top and the bottom of the window.
    let at = |distances| pinned(Node::default(), distances);
    let corners = children![
        (at([px(42), auto(), px(34), auto()]), children![score::panel(pictures)]),
        (at([auto(), px(42), px(34), auto()]), children![wave::panel()]),
        (at([auto(), px(30), px(270), auto()]), children![chain::panel(pictures)]),
        (at([percent(50), auto(), percent(50), auto()]), gauges::readings()),
        (at([px(0), auto(), auto(), px(0)]), children![status::hero_corner(pictures)]),
        (at([auto(), px(0), auto(), px(0)]), children![status::laser_corner(pictures)]),
    ];
    (overlay(), ForTouchscreen::hidden(), corners)
}

/// The upgrades, lessons and feats are stacked to the left of the arena, or below it in portrait.
fn side_column() -> impl Bundle {
    let node = pinned(Node { align_items: AlignItems::Start, ..column(10.0) }, [px(30), auto(), px(232), auto()]);
    let out_of_the_way = ForTouchscreen::node(|node, layout| {
        node.left = px(4);
        if layout == Layout::Portrait {
            node.top = auto();
            node.bottom = px(330);
        } else {
            node.top = px(165);
            node.bottom = auto();
        }
    });
    let rack = (Node::default(), ForTouchscreen::hidden(), children![upgrades::rack(280.0, 56.0)]);
    (node, out_of_the_way, children![rack, phone::offers(), lessons::prompt(), feats::announcement()])
}

/// The boss's bar lies over the top of the rim, which is further down the window in portrait.
fn boss_row() -> impl Bundle {
    let over_the_rim = ForTouchscreen::node(|node, layout| {
        node.top = if layout == Layout::Portrait { px(150) } else { px(0) };
    });
    (down_the_middle(), over_the_rim, children![boss::bar()])
}
