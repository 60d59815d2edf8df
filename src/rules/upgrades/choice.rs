//! After a wave, upgrades appear on the floor and the hero walks into one. No rule waits for ever, so
//! the game goes on by itself if it takes none.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    config::Setup,
    model::Upgrade,
    rules::{
        events::{ChoiceBegan, ChoiceEnded, WaveCleared},
        prelude::*,
    },
    snapshot::{ChoiceSnapshot, Offer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .track_resource::<Choice>()
        .add_systems(Tick, wait_for_choice.in_set(Step::Choose).run_if(|run: Res<Run>| run.is_choosing))
        .add_observer(make_offers);
}

#[derive(Resource, Clone, Default, Deref, Serialize)]
pub(crate) struct Choice(ChoiceSnapshot);

/// They come from the seed and the wave's number, so two players who choose alike are offered alike.
fn draw_upgrades(wave: u32, setup: &Setup, tuning: &Tuning) -> Vec<Upgrade> {
    let (mut upgrades, level) = (Upgrade::ALL.to_vec(), |upgrade| tuning.upgrades.level(upgrade));
    upgrades.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!setup.seed ^ (u64::from(wave) << 40)));
    upgrades.retain(|&upgrade| level(upgrade) < Upgrade::TOP_LEVEL && !setup.locked.contains(&upgrade));
    // One offer builds on what is held, or a top level would hardly ever be seen.
    if let Some(held) = upgrades.iter().position(|&upgrade| level(upgrade) > 0) {
        upgrades.swap(0, held);
    }
    upgrades.truncate(if setup.campaign.has_upgrades { tuning.upgrades.offers as usize } else { 0 });
    upgrades
}

/// They lie in a row across the half of the arena that the hero is not in.
fn make_offers(
    cleared: On<WaveCleared>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    hero: Single<&Position, With<Hero>>,
    mut choice: ResMut<Choice>,
) {
    /// The step from one to the next and the row's distance from the centre, in arena radii.
    const LAYOUT: Vec2 = Vec2::new(0.6, 0.38);
    let upgrades = draw_upgrades(cleared.0, &run.setup, &tuning);
    if upgrades.is_empty() {
        return;
    }
    let middle = (upgrades.len() - 1) as f32 / 2.0;
    let offers = upgrades.into_iter().enumerate().map(|(place, upgrade)| {
        let at = Vec2::new(place as f32 - middle, -hero.now.y.signum()) * LAYOUT * tuning.arena.radius;
        Offer { upgrade, at: tuning.arena.on_floor(at, tuning.hero.radius) }
    });
    let [arming, patience] = [tuning.upgrades.arming_seconds, tuning.upgrades.choice_seconds].map(Countdown::new);
    choice.0 = ChoiceSnapshot { offers: offers.collect(), arming, patience };
    commands.trigger(ChoiceBegan);
}

fn wait_for_choice(
    mut commands: Commands,
    tuning: Res<Tuning>,
    hero: Single<&Position, With<Hero>>,
    mut choice: ResMut<Choice>,
    mut cues: MessageWriter<Cue>,
) {
    choice.0.arming.tick(&tuning);
    choice.0.patience.tick(&tuning);
    let is_reached = |offer: &&Offer| hero.comes_within(&Position::at(offer.at), tuning.upgrades.pickup_radius);
    let taken = choice.offers.iter().find(is_reached).filter(|_| !choice.arming.is_running()).copied();
    if taken.is_some() || !choice.patience.is_running() {
        *choice = Choice::default();
        cues.write_batch(taken.map(|offer| Cue::Chosen(offer.at)));
        commands.trigger(ChoiceEnded(taken.map(|offer| offer.upgrade)));
    }
}
