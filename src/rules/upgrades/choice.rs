//! After a wave, upgrades appear on the floor and each hero walks into one. No rule waits for ever, so
//! the game goes on by itself if a hero takes none.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    config::Setup,
    model::{Build, Family, Upgrade},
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
    let fusion_level = tuning.upgrades.fusion_level;
    let for_anyone = |holds: &dyn Fn(&Build) -> bool| loadouts.iter().any(|loadout| holds(&loadout.upgrades));
    let mut open = Upgrade::ALL.to_vec();
    open.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!setup.seed ^ (u64::from(wave) << 40)));
    open.retain(|&upgrade| {
        !setup.locked.contains(&upgrade) && for_anyone(&|build| build.can_gain(upgrade, fusion_level))
    });

    // Among so many upgrades a top level or a fusion would hardly ever be seen, so two offers are kept for them.
    let fusion = open.iter().find(|upgrade| upgrade.family() == Family::Fusion);
    let partner = open.iter().find(|&&upgrade| for_anyone(&|build| build.leads_to_fusion(upgrade, fusion_level)));
    let towards_fusion = fusion.or(partner);
    let held =
        open.iter().find(|&upgrade| Some(upgrade) != towards_fusion && for_anyone(&|build| build.level(*upgrade) > 0));
    let mut offers: Vec<_> = towards_fusion.into_iter().chain(held).copied().collect();
    open.retain(|upgrade| !offers.contains(upgrade));
    offers.extend(open);
    offers.truncate(tuning.upgrades.offers as usize);
    offers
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
    heroes: Heroes<(&Position, &Loadout)>,
    mut choice: ResMut<Choice>,
    mut cues: MessageWriter<Cue>,
) {
    choice.0.arming.tick(&tuning);
    choice.0.time_limit.tick(&tuning);
    for (seat, (hero, loadout)) in heroes.iter() {
        if choice.arming.is_running() || choice.served.contains(&seat) {
            continue;
        }
        // An offer may be there for another hero, and of no use to this one.
        let is_reached = |offer: &&Offer| {
            hero.comes_within(&Position::at(offer.at), tuning.upgrades.pickup_radius)
                && loadout.upgrades.can_gain(offer.upgrade, tuning.upgrades.fusion_level)
        };
        if let Some(&Offer { upgrade, at }) = choice.offers.iter().find(is_reached) {
            choice.0.served.push(seat);
            cues.write(Cue::Chosen { seat, upgrade: Some(upgrade), at });
            commands.trigger(UpgradeTaken { seat, upgrade });
        }
    }
    if choice.served.len() == run.setup.seats().len() || !choice.time_limit.is_running() {
        *choice = Choice::default();
        commands.trigger(ChoiceEnded);
    }
}
