//! Shows a boss's name, and its health in a bar for each phase.

use crate::client::{prelude::*, ui::kit::*};

/// A wave has at most this many phases.
const MOST_PHASES: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_title, show_health).in_set(Frame::Present));
}

#[derive(Component)]
struct BossPanel;

#[derive(Component)]
struct BossTitle;

/// The empty bar of one phase. Health drains from the right, so the index is 0 for the last phase, on the left.
#[derive(Component)]
struct PhaseBar {
    index: usize,
}

/// The filled part of the [`PhaseBar`] with the same index.
#[derive(Component)]
struct PhaseHealth {
    index: usize,
}

/// The panel has a bar for as many phases as a boss can have, and hides those that this boss lacks.
pub(super) fn bar() -> impl Bundle {
    let phase = |index| {
        let health = (PhaseHealth { index }, Node::default(), Fill(Tone::Violet.into()));
        (
            PhaseBar { index },
            Node { flex_grow: 1.0, flex_basis: px(0), height: px(11), ..default() },
            Fill(Tone::Line.at(0.4)),
            children![health],
        )
    };
    let bars = (
        Node { width: px(600), ..row(6.0) },
        ForTouchscreen::node(|node, _| node.width = px(400)),
        // `children!` takes a fixed list, where `SpawnIter` spawns a child for each item of an iterator.
        Children::spawn(SpawnIter((0..MOST_PHASES).map(phase))),
    );
    let panel = Node {
        align_items: AlignItems::Center,
        top: px(-8),
        padding: UiRect::new(px(8), px(8), px(0), px(4)),
        ..column(0.0)
    };
    (BossPanel, panel, Fill(Tone::Void.at(0.92)), children![(BossTitle, label("", Tone::White)), bars])
}

fn show_title(
    snapshot: Res<Snapshot>,
    mut panel: Single<&mut Node, With<BossPanel>>,
    mut title: Single<&mut Text, With<BossTitle>>,
) {
    display_if(snapshot.boss().is_some(), &mut panel);
    let Some(boss) = snapshot.boss() else { return };
    let advice = if boss.can_be_hurt {
        ""
    } else if boss.kind == RobotKind::Warden {
        "  ·  shut: reverse the laser"
    } else {
        "  ·  shut: break its mirrors"
    };
    title.set_if_neq(Text(format!("THE {}{advice}", boss.kind.name().to_uppercase())));
}

/// Both queries change `Node`s, so Bevy needs the `Without` to know that no entity is in both.
fn show_health(
    snapshot: Res<Snapshot>,
    mut bars: Query<(&PhaseBar, &mut Node)>,
    mut healths: Query<(&PhaseHealth, &mut Node, &mut Fill), Without<PhaseBar>>,
) {
    let Some(boss) = snapshot.boss() else { return };
    let phases = snapshot.wave.phases();
    for (bar, mut node) in &mut bars {
        display_if(bar.index < phases, &mut node);
    }

    let phases_left = phases as f32 * boss.health / snapshot.tuning.body(boss.kind).health;
    let tone = if boss.can_be_hurt { Tone::White } else { Tone::Violet };
    for (health, mut node, mut fill) in &mut healths {
        let fraction = (phases_left - health.index as f32).clamp(0.0, 1.0);
        set_length(&mut node, |node| &mut node.width, percent(100.0 * fraction));
        fill.set_if_neq(Fill(tone.into()));
    }
}
