//! The grunt walks at the hero, or at a core if there is one, and ignores the beam.

use crate::{
    model::{FixtureKind, Upgrade},
    rules::{
        prelude::*,
        robots::{targets::Targets, turn::Turn},
        snares::Snares,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Grunt>()
        .track_component::<Chaser>()
        .add_systems(Tick, chase.in_set(Turn(RobotKind::Grunt, Step::Behave)));
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser)]
pub(super) struct Grunt;

/// Any robot that walks as a grunt does.
#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Chaser;

fn chase(
    heroes: Heroes<&Position>,
    snares: Res<Snares>,
    deck: Res<Deck>,
    mut chasers: Query<(&Serial, &Position, &mut Movement), With<Chaser>>,
) {
    let targets = Targets::believed(&heroes, |seat| snares.latest(seat, Upgrade::Decoy).map(Snare::middle));
    let cores: Vec<_> = deck.of_kind(FixtureKind::Core).map(|core| core.middle()).collect();
    for (&serial, &Position { now: at, .. }, mut movement) in &mut chasers {
        let nearest_core = cores.iter().min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
        movement.pursue(at, nearest_core.copied().unwrap_or(targets.for_robot(serial)));
    }
}
