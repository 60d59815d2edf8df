//! After a wave, upgrades appear on the floor and each hero walks into one. No rule waits for ever, so
//! the game goes on by itself if a hero takes none.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    config::Setup,
    model::Upgrade,
    rules::{
        events::{ChoiceBegan, ChoiceEnded, UpgradeTaken, WaveCleared},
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

impl Choice {
    pub fn snapshot(&self) -> ChoiceSnapshot {
        self.0.clone()
    }
}

/// Offers come from the seed and the wave's number, so two players who choose alike are offered alike.
fn draw_upgrades(wave: u32, loadouts: &[&Loadout], setup: &Setup, tuning: &Tuning) -> Vec<Upgrade> {
    if !setup.campaign.has_upgrades {
        return Vec::new();
    }
    let levels = |upgrade| loadouts.iter().map(move |loadout| loadout.upgrades.level(upgrade));
    let mut upgrades = Upgrade::ALL.to_vec();
    upgrades.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!setup.seed ^ (u64::from(wave) << 40)));
    upgrades.retain(|&upgrade| levels(upgrade).any(|level| level < Upgrade::TOP_LEVEL));
    upgrades.retain(|upgrade| !setup.locked.contains(upgrade));
    // One offer builds on what is held, or a top level would hardly ever be seen.
    if let Some(held) = upgrades.iter().position(|&upgrade| levels(upgrade).any(|level| level > 0)) {
        upgrades.swap(0, held);
    }
    upgrades.truncate(tuning.upgrades.offers as usize);
    upgrades
}

/// The offers lie in a row across the half of the arena that the first hero is not in.
fn make_offers(
    cleared: On<WaveCleared>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    heroes: Heroes<(&Position, &Loadout)>,
    mut choice: ResMut<Choice>,
) {
    /// The step from one offer to the next, in arena radii.
    const STEP: f32 = 0.6;
    /// The row's distance from the centre, in arena radii.
    const ROW: f32 = 0.38;
    let loadouts: Vec<_> = heroes.iter().map(|(_, (_, loadout))| loadout).collect();
    let upgrades = draw_upgrades(cleared.0, &loadouts, &run.setup, &tuning);
    if upgrades.is_empty() {
        return;
    }
    let (first_hero, _) = heroes.get(Seat::FIRST);
    let middle = (upgrades.len() - 1) as f32 / 2.0;
    let offers = upgrades.into_iter().enumerate().map(|(place, upgrade)| {
        let at = Vec2::new((place as f32 - middle) * STEP, -first_hero.now.y.signum() * ROW) * tuning.arena.radius;
        Offer { upgrade, at: tuning.arena.on_floor(at, tuning.hero.radius) }
    });
    choice.0 = ChoiceSnapshot {
        offers: offers.collect(),
        arming: Countdown::new(tuning.upgrades.arming_seconds),
        time_limit: Countdown::new(tuning.upgrades.choice_seconds),
        served: Vec::new(),
    };
    commands.trigger(ChoiceBegan);
}

/// An offer stays when it is taken, so heroes never race each other for one.
fn wait_for_choice(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    heroes: Heroes<&Position>,
    mut choice: ResMut<Choice>,
    mut cues: MessageWriter<Cue>,
) {
    choice.0.arming.tick(&tuning);
    choice.0.time_limit.tick(&tuning);
    for (seat, hero) in heroes.iter() {
        if choice.arming.is_running() || choice.served.contains(&seat) {
            continue;
        }
        let is_reached = |offer: &&Offer| hero.comes_within(&Position::at(offer.at), tuning.upgrades.pickup_radius);
        if let Some(&Offer { upgrade, at }) = choice.offers.iter().find(is_reached) {
            choice.0.served.push(seat);
            cues.write(Cue::Chosen { seat, at });
            commands.trigger(UpgradeTaken { seat, upgrade });
        }
    }
    if choice.served.len() == run.setup.seats().len() || !choice.time_limit.is_running() {
        *choice = Choice::default();
        commands.trigger(ChoiceEnded);
    }
}
