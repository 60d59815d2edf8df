//! Chooses each snare's look. A snare is drawn as far as it marks, and under all that can hurt.

use super::{fusions, shots, strokes::Shape, traps};
use crate::{
    client::{art::seat_tone, view::prelude::*},
    model::{Gear, Ship, Snare, Upgrade},
    snapshot::HeroSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_snares.in_set(Draw::Effects));
}

fn draw_snares(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    for snare in &snapshot.snares {
        let shape = Shape::of(snare, &clock);
        draw_shape(snare, &shape, &snapshot, sketch.on(Layer::Sparks));
        if let Some((sprite, radians, opacity)) = prop(snare, &shape, &snapshot, &sheets) {
            stamps.put_faded(sprite, Depth::Words.facing(shape.from, radians), opacity * shape.strength);
        }
    }
}

fn draw_shape(snare: &Snare, shape: &Shape, snapshot: &Snapshot, pen: &mut Pen) {
    let hero = snapshot.hero(snare.seat);
    let upgrade = match snare.gear {
        Gear::Upgrade(upgrade) => upgrade,
        Gear::Line => return draw_line(snare, hero, snapshot, pen),
        Gear::Ship(Ship::Dart) => return traps::slash(shape, pen),
        Gear::Ship(_) => return pen.ring(shape.from, shape.radius, 3.0, Tone::Hero.at(0.6 * shape.strength)),
    };
    match upgrade {
        Upgrade::Fork => shots::fork(shape, pen),
        Upgrade::Ricochet => shots::ricochet(shape, pen),
        Upgrade::Tripwire => shots::tripwire(shape, pen),
        Upgrade::Rail => shots::rail(shape, pen),
        Upgrade::TailGun => shots::tail_gun(shape, pen),
        Upgrade::Harpoon => {
            let pull_radius = hero.loadout.upgrades.harpoon.total(|each| each.pull_radius);
            shots::harpoon(shape, hero.position.now, pull_radius, pen);
        }
        Upgrade::Static => shape.bolt(13.0, 5.5, Tone::Mint.at(shape.strength), pen),
        Upgrade::Shrapnel => shots::shrapnel(shape, pen),
        Upgrade::Sentry => shots::sentry(shape, pen),
        Upgrade::Wake => traps::wake(shape, pen),
        Upgrade::Decoy => traps::decoy(shape, pen),
        Upgrade::Slingshot => traps::slingshot(shape, pen),
        Upgrade::Parry => traps::parry(shape, pen),
        Upgrade::Backlash => traps::backlash(shape, snapshot.tuning.arena.radius, pen),
        Upgrade::Brake => traps::brake(shape, pen),
        Upgrade::Contagion => traps::contagion(shape, pen),
        Upgrade::Cinders => traps::cinders(shape, pen),
        Upgrade::Tether => traps::tether(shape, pen),
        Upgrade::Satellite => traps::satellite(shape, hero.position.now, pen),
        Upgrade::Bastion => traps::bastion(shape, pen),
        Upgrade::Web => fusions::web(shape, pen),
        Upgrade::Countersweep => fusions::countersweep(shape, -snapshot.laser.rate.signum() as f32, pen),
        Upgrade::Pyre => fusions::pyre(shape, pen),
        Upgrade::Storm => fusions::storm(shape, pen),
        Upgrade::Stasis => fusions::stasis(shape, snapshot, pen),
        Upgrade::Lance => fusions::lance(shape, pen),
        // Today these lay no snare, but a film from earlier rules may have one.
        Upgrade::SecondWind
        | Upgrade::HotBarrel
        | Upgrade::Leech
        | Upgrade::Encore
        | Upgrade::Magnet
        | Upgrade::WideReaper
        | Upgrade::Glass
        | Upgrade::Pierce
        | Upgrade::Siphon
        | Upgrade::SecondArm => shape.edge(shape.radius, 3.0, Tone::Hero.at(0.5 * shape.strength), pen),
    }
}

/// One hero's half of a line. It thins as it nears the length at which it snaps.
fn draw_line(snare: &Snare, hero: &HeroSnapshot, snapshot: &Snapshot, pen: &mut Pen) {
    let [from, to] = snare.ends;
    let slack = (4.0 * (1.0 - 2.0 * from.distance(to) / snapshot.tuning.together.line_reach)).clamp(0.5, 1.0);
    let tone = seat_tone(hero.seat);
    pen.line(from, to, 2.0 * snare.radius, tone.light(0.22 * slack));
    pen.line(from, to, 6.0 * slack, tone);
    pen.line(from, to, 2.0 * slack, Tone::White);
}

/// The sprite that stands on a snare, if one does, with its angle and its opacity.
fn prop(snare: &Snare, shape: &Shape, snapshot: &Snapshot, sheets: &SpriteSheets) -> Option<(Sprite, f32, f32)> {
    if snare.is(Upgrade::Decoy) {
        let ship = sheets.ship(snapshot.hero(snare.seat).loadout.ship);
        Some((ship.pose(1.3 * snapshot.tuning.hero.radius, SpriteVariant::White, 0.0), 5.0 * shape.seconds, 0.6))
    } else if snare.is(Ship::Sower) {
        Some((sheets.named("mine").pose(8.0, SpriteVariant::Plain, 2.0 * shape.seconds), 0.0, 1.0))
    } else if snare.is(Upgrade::Sentry) && shape.from == shape.to {
        // The turret faces the way of its latest shot, which is a later snare that starts at it.
        let latest = snapshot.snares.iter().rfind(|shot| shot.is(Upgrade::Sentry) && shot.ends[0] == shape.from)?;
        let aim = (latest.ends[1] - shape.from).normalize_or(Vec2::from_angle(shape.seconds));
        Some((sheets.named("sentry").pose(11.0, SpriteVariant::Plain, shape.seconds), aim.to_angle(), 1.0))
    } else {
        None
    }
}
