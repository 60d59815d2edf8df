//! Every feat, earned or not, and what it unlocks.

use crate::client::{
    prelude::*,
    save::{Feat, Progress},
    ui::kit::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Feats), spawn_feats);
}

fn spawn_feats(mut commands: Commands, progress: Res<Progress>) {
    let cards: Vec<_> = Feat::ALL.iter().map(|&feat| card(feat, progress.feats.contains(&feat))).collect();
    let grid = (Node { flex_wrap: FlexWrap::Wrap, ..row(0.0) }, Children::spawn(SpawnIter(cards.into_iter())));
    let count = heading(format!("Feats  {} of {}", progress.feats.len(), Feat::ALL.len()));
    commands.spawn(page(Screen::Feats, 1240, children![(header(), children![count, grid]), (Menu, children![back()])]));
}

fn card(feat: Feat, is_earned: bool) -> impl Bundle {
    let (tone, fill) = if is_earned { (Tone::Gold, Tone::Gold.into()) } else { (Tone::White, Tone::Line.at(0.35)) };
    let side = if is_earned { 26.0 } else { 14.0 };
    let gem = (sized(side, side), Fill(fill), UiTransform::from_rotation(Rot2::degrees(45.0)));
    let reward = feat.reward().map(|reward| format!("unlocks {reward}")).unwrap_or_default();
    let title = (
        Node { justify_content: JustifyContent::Start, flex_wrap: FlexWrap::Wrap, ..row(12.0) },
        children![text(feat.to_string(), 24.0, tone), text(reward, 19.0, Tone::Hero)],
    );
    let words = (
        Node { width: px(510), ..column(0.0) },
        ForTouchscreen::fluid(),
        children![title, text(feat.description(), 19.0, Tone::Dim)],
    );
    let socket = (
        Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..sized(40.0, 40.0) },
        children![gem],
    );
    (Node { height: px(72), ..row(14.0) }, ForTouchscreen::card(), children![socket, words])
}
