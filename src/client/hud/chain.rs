//! The chain is the largest number on screen. It punches with each kill, above the time that it has left.

use crate::client::{art::Pictures, clock::Clock, prelude::*, ui::kit::*};

const PUNCH_SECONDS: f32 = 0.1;
/// A finished chain stays up for this long, so that it can be read.
const LINGER_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_chain.in_set(Frame::Present));
}

#[derive(Component, Default)]
struct ChainPanel {
    links: u32,
    seconds_since_link: f32,
}

#[derive(Component)]
struct Links;

#[derive(Component)]
struct TimeLeft;

pub(super) fn panel(pictures: &Pictures) -> impl Bundle + use<> {
    let burst = (
        Ornament,
        pinned(sized(400.0, 400.0), [px(-50), auto(), px(-100), auto()]),
        ImageNode::new(pictures.named("burst")),
    );
    let bar = (
        Node { padding: UiRect::all(px(3)), margin: UiRect::top(px(8)), ..sized(180.0, 16.0) },
        Fill(Tone::Void.into()),
    );
    let parts = children![
        burst,
        (Links, lettering("", 178.0, Tone::Gold)),
        lettering("CHAIN", 42.0, Tone::White),
        (bar, children![(TimeLeft, Node::default(), Fill(Tone::Gold.into()))]),
    ];
    (ChainPanel::default(), Node { width: px(300), align_items: AlignItems::Center, ..column(0.0) }, parts)
}

fn show_chain(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    panel: Single<(&mut ChainPanel, &mut UiTransform, &mut Visibility)>,
    mut links: Single<&mut Lettering, With<Links>>,
    mut bar: Single<&mut Node, With<TimeLeft>>,
) {
    let (Snapshot { score, tuning, .. }, (mut panel, mut transform, mut visibility)) = (&*snapshot, panel.into_inner());
    panel.seconds_since_link += clock.delta;
    if score.chain > 1 && (score.chain != panel.links || score.chain_clock.seconds_left() >= tuning.score.chain_seconds)
    {
        *panel = ChainPanel { links: score.chain, seconds_since_link: 0.0 };
    }
    let is_shown =
        panel.links > 0 && (score.chain > 1 || panel.seconds_since_link < tuning.score.chain_seconds + LINGER_SECONDS);
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });

    // It grows with the chain, to its full size at twenty links.
    let size = (0.55 + 0.0225 * panel.links as f32).min(1.0) * if panel.links > 99 { 0.8 } else { 1.0 };
    let punch = 1.0 + 0.25 * (1.0 - panel.seconds_since_link / PUNCH_SECONDS).max(0.0);
    transform.set_if_neq(UiTransform {
        scale: Vec2::splat(size * punch),
        ..UiTransform::from_rotation(Rot2::radians(-0.09))
    });
    set_words(&mut links, panel.links.to_string());
    let left = if score.chain > 1 { score.chain_clock.seconds_left() / tuning.score.chain_seconds } else { 0.0 };
    set_length(&mut bar, |node| &mut node.width, percent((100.0 * left).min(100.0).round()));
}
