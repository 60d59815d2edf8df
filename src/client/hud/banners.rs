//! Notices, and what is wrong with the config or the campaign file, over whatever else is showing.

use crate::client::{
    notices::Notices,
    prelude::*,
    session::{LiveCampaign, LiveConfig},
    ui::kit::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_banners).add_systems(Update, show_banners.in_set(Frame::Present));
}

#[derive(Component)]
enum BannerText {
    FileProblem,
    Notices,
}

fn spawn_banners(mut commands: Commands) {
    let fitted = || ForTouch::node(|node, _| node.max_width = vw(96)).with_text(19.0);
    let banners = children![
        (banner(22.0, Tone::Gold, BannerText::FileProblem), fitted()),
        (banner(22.0, Tone::White, BannerText::Notices), fitted()),
    ];
    commands.spawn((down_the_middle(), GlobalZIndex(2), banners));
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
