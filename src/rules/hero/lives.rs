//! What a hero's death costs, where the next life starts, and what a cleared wave or a fallen boss gives back.

use std::f32::consts::TAU;

use bevy_ecs::system::SystemParam;

use super::{
    cannon::Reload,
    dash::Dash,
    reverse::Graze,
    steering::{Aim, Protection},
    touch::Grace,
};
use crate::{
    config::Setup,
    intent::Orders,
    model::{Beacon, BeamKind, Plate},
    rules::{
        events::{BossFell, HeroRespawned, HeroWentDown, RunEnded, WaveCleared, WaveEnded},
        laser::Laser,
        prelude::*,
    },
    snapshot::{Fatality, Outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.track_resource::<Lives>()
        .init_resource::<Falls>()
        .track_resource::<Falls>()
        .copy_component::<Loadout>()
        .add_systems(Tick, lose_lives.in_set(Step::Lives))
        .add_observer(mend_after_wave)
        .add_observer(|_: On<WaveEnded>, mut falls: ResMut<Falls>| falls.0 = 0)
        .add_observer(|_: On<BossFell>, tuning: Res<Tuning>, mut lives: ResMut<Lives>| lives.0 += tuning.boss.lives);
}

/// The lives that all heroes draw on. The count includes the present one, so the run is lost at zero.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Lives(pub u32);

impl Lives {
    pub fn new(setup: &Setup, tuning: &Tuning) -> Self {
        if setup.traits().is_match() {
            return Self(tuning.overseer.odds(setup.seats().len()).lives);
        }
        Self(tuning.hero.lives + setup.handicap(tuning).extra_lives)
    }
}

/// How many times a hero has died in this wave, or in this round of a match.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Falls(pub u32);

impl Falls {
    /// Each fall shortens the later beacons of its wave. A party that huddles could otherwise rescue itself for ever.
    fn next_beacon(&self, setup: &Setup, tuning: &Tuning) -> Beacon {
        let fatigue = if setup.traits().is_match() {
            tuning.overseer.odds(setup.seats().len()).fatigue_seconds
        } else {
            tuning.together.pressure(setup.allies()).fatigue_seconds
        };
        Beacon::new((tuning.together.down_seconds - fatigue * self.0 as f32).max(0.0))
    }
}

pub(crate) fn new_hero(
    seat: Seat,
    loadout: Loadout,
    setup: &Setup,
    deck: &Deck,
    tuning: &Tuning,
) -> impl Bundle + use<> {
    let place = deck.free_place(starting_place(seat, tuning), tuning.hero.radius, &tuning.arena);
    let life = new_life(place, loadout.shield, setup, tuning);
    (Hero, Serial::from(seat), Orders::default(), loadout, Aim(Vec2::Y), Graze::default(), Plate::default(), life)
}

/// The first seat starts where the config says, and the others to either side of it round the hub.
pub(crate) fn starting_place(seat: Seat, tuning: &Tuning) -> Vec2 {
    let start = Vec2::from(tuning.hero.start);
    if seat == Seat::FIRST {
        return start;
    }
    let steps = [0.0, 1.0, -1.0, 2.0][seat.index()];
    Vec2::from_angle(steps * tuning.hero.spacing / start.length()).rotate(start)
}

/// All that starts afresh with each life. The aim is kept.
pub(crate) fn new_life(at: Vec2, shield: f32, setup: &Setup, tuning: &Tuning) -> impl Bundle + use<> {
    let body = (Presence::Flying, Position::at(at), Movement::default(), Health::new(shield, Guard::None));
    (body, Protection(protection(setup, tuning)), Dash::default(), Reload::default(), Grace::default())
}

/// What a hero is given as it leaves the fight, so that no beam touches it and nothing that it was doing goes on.
pub(crate) fn out_of_the_fight(presence: Presence, at: Vec2) -> impl Bundle {
    let body = (presence, Position::at(at), Movement::default(), Health::new(0.0, Guard::Total));
    (body, Protection(Countdown::default()), Dash::default(), Graze::default(), Plate::default())
}

fn protection(setup: &Setup, tuning: &Tuning) -> Countdown {
    Countdown::new(if setup.traits().is_sandbox { 0.0 } else { tuning.hero.protection_seconds })
}

/// Brings heroes back where it is safest.
#[derive(SystemParam)]
pub(crate) struct Respawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    tuning: Res<'w, Tuning>,
    run: Res<'w, Run>,
    laser: Res<'w, Laser>,
    beams: Res<'w, Beams>,
    deck: Res<'w, Deck>,
}

impl Respawner<'_, '_> {
    /// Gives a hero a new life, away from the places that others have `taken`, and adds its own place to those.
    pub fn respawn(&mut self, hero: Entity, loadout: &Loadout, taken: &mut Vec<Vec2>) -> Vec2 {
        let Self { tuning, run, laser, beams, deck, .. } = &*self;
        let place = safest_place(laser, beams, deck, protection(&run.setup, tuning).seconds_left(), taken, tuning);
        let life = new_life(place, loadout.shield, &run.setup, tuning);
        self.commands.entity(hero).insert(life);
        taken.push(place);
        place
    }

    /// Takes a life, and returns whether there is another. With the last one the run is lost, or in a match the round.
    pub fn pay(&mut self, lives: &mut Lives) -> bool {
        let traits = self.run.setup.traits();
        if traits.costs_lives {
            lives.0 = lives.0.saturating_sub(1);
        }
        if lives.0 > 0 {
            self.commands.trigger(HeroRespawned);
        } else if !traits.is_match() {
            self.commands.trigger(RunEnded(Outcome::Lost));
        }
        lives.0 > 0
    }
}

fn lose_lives(
    tuning: Res<Tuning>,
    run: Res<Run>,
    beams: Res<Beams>,
    deck: Res<Deck>,
    mut respawner: Respawner,
    mut lives: ResMut<Lives>,
    mut falls: ResMut<Falls>,
    mut heroes: Heroes<(Entity, &Loadout, &Position, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    if heroes.iter().all(|(_, (.., shield))| shield.is_alive()) {
        return;
    }
    let on_the_floor = heroes.iter_all().filter(|(_, presence, _)| presence.is_flying_or_down());
    let can_be_rescued = on_the_floor.count() > 1 && run.setup.traits().costs_lives;
    let living = heroes.iter().filter(|(_, (.., shield))| shield.is_alive());
    let mut taken: Vec<_> = living.map(|(_, (_, _, path, _))| path.now).collect();
    for (seat, (hero, loadout, path, mut shield)) in heroes.iter_mut() {
        let Some(blow) = shield.fatal() else { continue };
        let (at, beam) = beams.at_death(path, blow.beam);
        let is_by_boss = blow.beam.is_some_and(|place| beams.swept[place as usize].kind == BeamKind::Boss);
        let cause = if is_by_boss { Cause::Boss } else { blow.cause };
        cues.write(Cue::HeroDied(Fatality { seat, cause, time: blow.time, at, beam }));
        let beacon = falls.next_beacon(&run.setup, &tuning);
        falls.0 += 1;
        if can_be_rescued {
            let place = deck.free_place(at, tuning.hero.radius, &tuning.arena);
            respawner.commands.entity(hero).insert(out_of_the_fight(Presence::Down(beacon), place));
            respawner.commands.trigger(HeroWentDown);
            continue;
        }
        let has_another_life = respawner.pay(&mut lives);
        if has_another_life {
            respawner.respawn(hero, loadout, &mut taken);
        } else {
            shield.drain();
        }
    }
}

fn mend_after_wave(_: On<WaveCleared>, tuning: Res<Tuning>, mut heroes: Heroes<(&mut Health, &Loadout)>) {
    for (_, (mut shield, loadout)) in heroes.iter_mut() {
        shield.mend(tuning.hero.wave_shield, loadout.shield);
    }
}

/// The spot furthest from every beam, lit or announced, now and when the protection has just ended. It
/// keeps clear of the places that other heroes have `taken`.
fn safest_place(laser: &Laser, beams: &Beams, deck: &Deck, protection: f32, taken: &[Vec2], tuning: &Tuning) -> Vec2 {
    const DIRECTIONS: u32 = 48;
    const RINGS: [f32; 3] = [0.45, 0.65, 0.85];
    const SAMPLES: u32 = 12;

    let mut dangers: Vec<_> = beams.now.iter().map(|beam| beam.line).collect();
    dangers.extend(beams.warnings.iter().map(|warning| warning.line));
    for sample in 0..=SAMPLES {
        let seconds = tuning.laser.forecast_seconds * sample as f32 / SAMPLES as f32;
        dangers.extend(laser.forecast(seconds, tuning).map(|arm| arm.line()));
        dangers.extend(laser.forecast(protection + seconds, tuning).map(|arm| arm.line()));
    }

    let well_clear = 2.0 * tuning.laser.zones().reach();
    let mut best_spot = tuning.hero.start.into();
    let mut best_rating = (false, f32::NEG_INFINITY, f32::NEG_INFINITY);
    for turn in 0..DIRECTIONS {
        for ring in RINGS {
            let spot = Vec2::from_angle(TAU * turn as f32 / DIRECTIONS as f32) * ring;
            let spot = deck.free_place(spot * tuning.arena.radius, tuning.hero.radius, &tuning.arena);
            let clearance = dangers.iter().map(|line| line.distance(spot)).fold(f32::INFINITY, f32::min);
            let is_free = taken.iter().all(|other| other.distance(spot) >= tuning.hero.spacing);
            // Among spots that are well clear, the nearest to the hub wins: a beam can be outrun there.
            let rating = (is_free, clearance.min(well_clear), clearance / tuning.arena.radius - spot.length());
            if rating >= best_rating {
                best_rating = rating;
                best_spot = spot;
            }
        }
    }
    best_spot
}
