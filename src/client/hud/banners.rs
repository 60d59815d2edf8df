//! Notices, and what is wrong with the config or the campaign file, over whatever else is showing.

use crate::client::{
    live_files::{LiveCampaign, LiveConfig},
    notices::Notices,
    prelude::*,
    ui::kit::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_banners)
        .add_systems(Update, (show_banners, keep_off_the_hud).in_set(Frame::Present));
}

#[derive(Component)]
struct Banners;

#[derive(Component)]
enum BannerText {
    FileProblem,
    Notices,
}

fn spawn_banners(mut commands: Commands) {
    // In landscape the HUD is in the top corners, and the banners fit between them.
    let fitted = || {
        ForTouchscreen::node(|node, layout| node.max_width = vw(if layout == Layout::Portrait { 96 } else { 50 }))
            .with_text(19.0)
    };
    let banners = children![
        (banner(22.0, Tone::Gold, BannerText::FileProblem), fitted()),
        (banner(22.0, Tone::White, BannerText::Notices), fitted()),
    ];
    commands.spawn((Banners, down_the_middle(), GlobalZIndex(2), banners));
}

/// In portrait the HUD takes the whole top, so during a fight the banners go below the arena.
fn keep_off_the_hud(layout: Res<Layout>, stage: Res<State<Stage>>, banners: Single<&mut Node, With<Banners>>) {
    let has_hud_on_top = *layout == Layout::Portrait && *stage == Stage::Run;
    let side = if has_hud_on_top { JustifyContent::End } else { JustifyContent::Start };
    banners.into_inner().map_unchanged(|node| &mut node.justify_content).set_if_neq(side);
}

fn show_banners(
    live: Res<LiveConfig>,
    campaign: Res<LiveCampaign>,
    notices: Res<Notices>,
    mut texts: Query<(&BannerText, &mut Text)>,
) {
    for (which, mut text) in &mut texts {
        text.set_if_neq(Text(match which {
            BannerText::FileProblem => live.problem.clone().or(campaign.problem.clone()).unwrap_or_default(),
            BannerText::Notices => notices.text(),
        }));
    }
}
