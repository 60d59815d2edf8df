//! A run: how it starts, ticks and ends.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    beams::Beams,
    body::Serials,
    hero,
    intent::CurrentIntent,
    prelude::*,
    score::Score,
    setup::{Mode, Setup},
    tally::Tally,
    waves::Waves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, advance_clock.in_set(Step::Clock));
}

#[derive(Resource)]
pub(crate) struct Run {
    pub setup: Setup,
    pub hero: Entity,
    pub ticks: u64,
    /// At the start of the tick in progress.
    pub seconds: f64,
    pub outcome: Option<Outcome>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last wave was cleared, or the rush was lasted out.
    Won,
    /// The last life is gone.
    Lost,
}

/// The rules' only source of chance. This generator gives the same numbers on every platform.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Dice(Xoshiro256PlusPlus);

/// Replaces whatever run the world holds with a new one. The setup must have been checked.
pub(crate) fn start(world: &mut World, tuning: Tuning, setup: Setup) {
    let leftovers: Vec<_> = world.query_filtered::<Entity, With<Position>>().iter(world).collect();
    for entity in leftovers {
        world.despawn(entity);
    }
    let waves = Waves::new(setup.wave, &setup, &tuning);
    let laser = Laser::new(&waves.wave, &setup, &tuning);
    let hero = world.spawn(hero::bundle(&setup, &tuning)).id();
    world.insert_resource(Beams::at_rest(&laser));
    world.insert_resource(laser);
    world.insert_resource(waves);
    world.insert_resource(Dice(Xoshiro256PlusPlus::seed_from_u64(setup.seed)));
    world.insert_resource(Serials::default());
    world.insert_resource(CurrentIntent::default());
    world.insert_resource(Score::default());
    world.insert_resource(Tally::default());
    world.insert_resource(Run { setup, hero, ticks: 0, seconds: 0.0, outcome: None });
    world.insert_resource(tuning);
}

/// Does nothing once the run has ended.
pub(crate) fn tick(world: &mut World) {
    if world.resource::<Run>().outcome.is_none() {
        world.run_schedule(Tick);
    }
}

impl Run {
    /// Whether `seconds` of game time have passed, give or take rounding.
    pub fn has_lasted(&self, seconds: f64) -> bool {
        self.seconds >= seconds - Countdown::SLACK
    }
}

fn advance_clock(tuning: Res<Tuning>, mut run: ResMut<Run>) {
    run.ticks += 1;
    run.seconds += tuning.exact_tick_seconds();
    if run.setup.mode == Mode::Rush && run.has_lasted(tuning.rush.seconds.into()) {
        run.outcome.get_or_insert(Outcome::Won);
    }
}
