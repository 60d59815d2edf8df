//! A boss's name, and its health in a bar for each phase.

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

/// The bars count from the left, so the last phase's is 0.
#[derive(Component)]
struct PhaseBar(usize);

#[derive(Component)]
struct PhaseHealth(usize);

/// It lies over the rim, clear of the deck.
pub(super) fn bar() -> impl Bundle {
    let phase = |index| {
        let health = (PhaseHealth(index), Node::default(), Fill(Tone::Violet.into()));
        (
            PhaseBar(index),
            Node { flex_grow: 1.0, flex_basis: px(0), height: px(11), ..default() },
            Fill(Tone::Line.at(0.4)),
            children![health],
        )
    };
    let bars = (
        Node { width: px(600), ..row(6.0) },
        ForTouchscreen::node(|node, _| node.width = px(400)),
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
    let advice = match boss.kind {
        _ if boss.can_be_hurt => "",
        RobotKind::Warden => "  ·  shut: reverse the laser",
        _ => "  ·  shut: break its mirrors",
    };
    title.set_if_neq(Text(format!("THE {}{advice}", boss.kind.name().to_uppercase())));
}

fn show_health(
    snapshot: Res<Snapshot>,
    mut bars: Query<(&PhaseBar, &mut Node)>,
    mut healths: Query<(&PhaseHealth, &mut Node, &mut Fill), Without<PhaseBar>>,
) {
    let Some(boss) = snapshot.boss() else { return };
    let phases = snapshot.wave.phases();
    let phases_left = phases as f32 * boss.health / snapshot.tuning.body(boss.kind).health;
    bars.iter_mut().for_each(|(bar, mut node)| display_if(bar.0 < phases, &mut node));
    for (health, mut node, mut fill) in &mut healths {
        set_length(&mut node, |node| &mut node.width, percent(100.0 * (phases_left - health.0 as f32).clamp(0.0, 1.0)));
        fill.set_if_neq(Fill(if boss.can_be_hurt { Tone::White } else { Tone::Violet }.into()));
    }
}
