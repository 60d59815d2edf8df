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
    graze: Single<&Graze>,
) {
    let (ShotFired { shot, aim }, upgrades) = (*fired.event(), &tuning.upgrades);
    if ***graze && upgrades.hot_barrel.is_held() {
        commands.trigger(snare(Upgrade::HotBarrel, shot, tuning.cannon.zones().reach(), FLASH_SECONDS));
    }
    let mut lay = |upgrade, line, seconds| commands.trigger(snare(upgrade, line, tuning.cannon.direct_radius, seconds));
    if upgrades.fork.is_held() {
        for degrees in [-upgrades.fork.degrees, upgrades.fork.degrees] {
            let (aim, reach) =
                (Vec2::from_angle(degrees.to_radians()).rotate(aim), upgrades.fork.total(|each| each.reach));
            lay(Upgrade::Fork, tuning.flight(shot.start().into(), aim, reach, &beams.now), FLASH_SECONDS);
        }
    }
    if upgrades.ricochet.is_held() {
        ricochets(shot, aim, &beams, &tuning).into_iter().for_each(|line| lay(Upgrade::Ricochet, line, FLASH_SECONDS));
    }
    if upgrades.tripwire.is_held() {
        lay(Upgrade::Tripwire, shot, upgrades.tripwire.total(|each| each.seconds));
    }
}

/// The pieces of a shot's longer flight, from wall to wall until a beam or the hub stops it.
fn ricochets(shot: Straight, mut aim: Vec2, beams: &Beams, tuning: &Tuning) -> Vec<Straight> {
    /// A shot along the wall would bounce without end.
    const MOST_PIECES: usize = 4;
    /// A piece that ends this near the wall has struck it, and the next starts this far inside.
    const MARGIN: f32 = 0.5;
    let mut range = tuning.cannon.range + tuning.upgrades.ricochet.total(|each| each.reach);
    let (mut from, mut pieces) = (Vec2::from(shot.start()), Vec::new());
    while pieces.len() < MOST_PIECES {
        let piece = tuning.flight(from, aim, range, &beams.now);
        let end = Vec2::from(piece.end());
        pieces.push(piece);
        range -= from.distance(end);
        if end.length() < tuning.arena.radius - MARGIN || range < MARGIN {
            break;
        }
        (from, aim) = (end.clamp_length_max(tuning.arena.radius - MARGIN), aim.reflect(end.normalize()));
    }
    pieces
}
