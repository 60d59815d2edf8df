//! What the upgrades that lay no snare look like. The wide reaper and the second arm show in the laser itself.

use super::strokes::{chevron, cross, diamond};
use crate::{
    client::view::{cast::gauge_radius, prelude::*},
    model::Upgrade,
    snapshot::HeroSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fittings.in_set(Draw::Hero));
}

fn draw_fittings(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    for hero in snapshot.flying() {
        let is_dying = clock.hit_stop.death.is_some_and(|death| death.seat == hero.seat && death.is_in_view());
        if !is_dying {
            draw_fittings_of(hero, &snapshot, &clock, &mut sketch);
        }
    }
}

fn draw_fittings_of(hero: &HeroSnapshot, snapshot: &Snapshot, clock: &Clock, sketch: &mut Sketch) {
    let at = hero.position.during(clock.tick_fraction);
    let rim = gauge_radius(&snapshot.tuning);
    let pen = sketch.on(Layer::Low);
    for (upgrade, level) in hero.loadout.upgrades.held() {
        match upgrade {
            Upgrade::SecondWind => wings(at, hero.aim, rim, level, pen),
            Upgrade::HotBarrel => flames(at + hero.aim * rim, hero, level, clock, pen),
            Upgrade::Pierce => drill(at + hero.aim * rim, hero.aim, level, pen),
            Upgrade::Leech => plus_signs(at, rim, hero.is_grazing, level, clock, pen),
            Upgrade::Siphon => drops(at, hero.is_grazing, snapshot, clock, pen),
            Upgrade::Magnet => field_lines(at, hero.loadout.upgrades.magnet.total(|each| each.radius), clock, pen),
            Upgrade::Encore => notes(at, rim, snapshot.charge, clock, pen),
            Upgrade::Glass => {
                let corners: Vec<_> =
                    spokes(6, 0.4 * clock.seconds).map(|outward| at + outward * (rim + 12.0)).collect();
                pen.outline(&corners, 2.0 + 0.7 * level as f32, Tone::Violet);
            }
            _ => {}
        }
    }
}

fn wings(at: Vec2, aim: Vec2, rim: f32, level: u32, pen: &mut Pen) {
    for side in [aim.perp(), -aim.perp()] {
        for feather in 0..=level {
            let root = at + side * rim - aim * 7.0 * feather as f32;
            pen.sliver(root, root + side * (38.0 - 7.0 * feather as f32) - aim * 18.0, 8.0, Tone::White.into());
        }
    }
}

/// The flames at the muzzle leap while the hero grazes.
fn flames(muzzle: Vec2, hero: &HeroSnapshot, level: u32, clock: &Clock, pen: &mut Pen) {
    let length = (20.0 + 5.0 * level as f32) * if hero.is_grazing { 1.9 } else { 1.0 };
    for radians in [-0.9, -0.45, 0.45, 0.9] {
        let flicker = 0.8 + 0.2 * ops::sin(19.0 * clock.seconds + 5.0 * radians);
        let tip = muzzle + Vec2::from_angle(radians).rotate(hero.aim) * length * flicker;
        pen.sliver(muzzle, tip, 11.0, Tone::Mint.into());
    }
}

fn drill(muzzle: Vec2, aim: Vec2, level: u32, pen: &mut Pen) {
    for thread in 0..=level {
        let size = 14.0 - 3.0 * thread as f32;
        chevron(muzzle + aim * (14.0 + 10.0 * thread as f32), aim, size, 4.0, Tone::Hero.into(), pen);
    }
}

/// While the hero grazes, the signs are drawn in again and again.
fn plus_signs(at: Vec2, rim: f32, is_grazing: bool, level: u32, clock: &Clock, pen: &mut Pen) {
    let way_to_go = if is_grazing { 1.0 - (2.5 * clock.seconds).fract() } else { 0.0 };
    for outward in spokes(2 + level, clock.seconds) {
        cross(at + outward * (rim + 16.0 + 40.0 * way_to_go), Vec2::X * 8.0, 4.5, Tone::Mint.into(), pen);
    }
}

/// Drops hang round the hub, and run out to the hero while it grazes.
fn drops(at: Vec2, is_grazing: bool, snapshot: &Snapshot, clock: &Clock, pen: &mut Pen) {
    const DROPS: u32 = 7;
    let hub_rim = snapshot.tuning.arena.hub_radius + 20.0;
    for (drop, outward) in spokes(DROPS, 0.5 * clock.seconds).enumerate() {
        let way_gone = if is_grazing { (1.6 * clock.seconds + drop as f32 / DROPS as f32).fract() } else { 0.0 };
        let place = (outward * hub_rim).lerp(at, way_gone);
        pen.disc(place, 7.0, Tone::Mint);
        pen.sliver(place, place - (at - place).normalize_or_zero() * 24.0, 12.0, Tone::Mint.into());
    }
}

/// Gold dashes drift in from as far as the magnet reaches.
fn field_lines(at: Vec2, reach: f32, clock: &Clock, pen: &mut Pen) {
    let distance = reach * (1.0 - 0.15 * clock.seconds.fract());
    for outward in spokes(24, 0.0) {
        pen.sliver(at + outward * (distance - 24.0), at + outward * distance, 5.0, Tone::Gold.at(0.6));
    }
}

/// Two quavers circle the hero, and rise with the meter that they fill.
fn notes(at: Vec2, rim: f32, charge: f32, clock: &Clock, pen: &mut Pen) {
    for outward in spokes(2, -1.5 * clock.seconds) {
        let head = at + outward * (rim + 18.0 + 10.0 * charge);
        let top = head + Vec2::new(4.5, 22.0);
        pen.disc(head, 6.0, Tone::Gold);
        pen.line(head + Vec2::X * 4.5, top, 2.5, Tone::Gold);
        diamond(top + Vec2::new(4.0, -4.0), Vec2::new(0.7, -0.7), 7.0, Tone::Gold.into(), pen);
    }
}
