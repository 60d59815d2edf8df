//! What a shot does besides: the fork, the ricochet, the tripwire and the hot barrel's brand. None does damage.

use super::snares::{FLASH_SECONDS, snare};
use crate::{
    model::Upgrade,
    rules::{events::ShotFired, hero::Graze, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_to_shot);
}

fn add_to_shot(
    fired: On<ShotFired>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    heroes: Heroes<(&Graze, &Loadout)>,
) {
    let ShotFired { seat, shot, aim } = *fired.event();
    let (graze, loadout) = heroes.get(seat);
    let Loadout { cannon, upgrades, .. } = loadout;
    if graze.is_grazing() && upgrades.hot_barrel.is_held() {
        commands.trigger(snare(seat, Upgrade::HotBarrel, shot, cannon.zones().reach(), FLASH_SECONDS));
    }
    if upgrades.fork.is_held() {
        let reach = upgrades.fork.total(|each| each.reach);
        for degrees in [-upgrades.fork.degrees, upgrades.fork.degrees] {
            let forked = Vec2::from_angle(degrees.to_radians()).rotate(aim);
            let line = tuning.flight(shot.start().into(), forked, reach, &beams.now);
            commands.trigger(snare(seat, Upgrade::Fork, line, cannon.direct_radius, FLASH_SECONDS));
        }
    }
    if upgrades.ricochet.is_held() {
        let range = cannon.range + upgrades.ricochet.total(|each| each.reach);
        for line in ricochets(shot.start().into(), aim, range, &beams, &tuning) {
            commands.trigger(snare(seat, Upgrade::Ricochet, line, cannon.direct_radius, FLASH_SECONDS));
        }
    }
    if upgrades.tripwire.is_held() {
        let seconds = upgrades.tripwire.total(|each| each.seconds);
        commands.trigger(snare(seat, Upgrade::Tripwire, shot, cannon.direct_radius, seconds));
    }
}

/// The pieces of a shot's longer flight, from wall to wall until a beam or the hub stops it.
fn ricochets(mut from: Vec2, mut aim: Vec2, mut range: f32, beams: &Beams, tuning: &Tuning) -> Vec<Straight> {
    /// A shot along the wall would bounce without end.
    const MOST_PIECES: usize = 4;
    /// A piece that ends this near the wall has struck it, and the next starts this far inside.
    const MARGIN: f32 = 0.5;
    let mut pieces = Vec::new();
    while pieces.len() < MOST_PIECES {
        let piece = tuning.flight(from, aim, range, &beams.now);
        let end = Vec2::from(piece.end());
        pieces.push(piece);
        range -= from.distance(end);
        if end.length() < tuning.arena.radius - MARGIN || range < MARGIN {
            break;
        }
        from = end.clamp_length_max(tuning.arena.radius - MARGIN);
        aim = aim.reflect(end.normalize());
    }
    pieces
}
