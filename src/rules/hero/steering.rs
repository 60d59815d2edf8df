//! Each hero walks and aims.

use crate::{
    intent::Orders,
    model::FixtureKind,
    rules::{events::ChoiceEnded, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Aim>().track_component::<Protection>();
    app.add_systems(Tick, (steer_heroes.in_set(Step::Steer), move_heroes.in_set(Step::Move)))
        .add_observer(protect_after_choice);
}

/// A unit vector.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Aim(pub Vec2);

/// Nothing hurts a hero who has just appeared, or has just chosen an upgrade.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Protection(pub Countdown);

pub(super) fn steer_heroes(mut heroes: Heroes<(&Orders, &mut Aim, &mut Movement)>) {
    for (_, (orders, mut aim, mut movement)) in heroes.iter_mut() {
        movement.steer(orders.direction().map_or(Vec2::ZERO, |direction| direction * orders.throttle()));
        aim.0 = orders.aim().unwrap_or(aim.0);
    }
}

fn move_heroes(
    tuning: Res<Tuning>,
    deck: Res<Deck>,
    mut heroes: Heroes<(&Loadout, &mut Position, &mut Movement)>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (loadout, mut position, mut movement)) in heroes.iter_mut() {
        let from = position.now;
        *position = movement.advance(from, loadout.speed, tuning.hero_hull(), &deck, &tuning);
        if deck.of_kind(FixtureKind::Portal).any(|portal| portal.distance(from) <= 0.0) {
            cues.write(Cue::Teleported { seat, at: position.before });
        }
    }
}

fn protect_after_choice(_: On<ChoiceEnded>, tuning: Res<Tuning>, mut heroes: Heroes<&mut Protection>) {
    for (_, mut protection) in heroes.iter_mut() {
        protection.0 = Countdown::new(tuning.hero.protection_seconds);
    }
}
