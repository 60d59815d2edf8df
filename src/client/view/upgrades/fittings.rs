//! What the upgrades that lay no snare look like. The wide reaper needs nothing here, as it shows in the beam.

use crate::{
    client::view::{cast::gauge_radius, prelude::*},
    model::Upgrade,
    snapshot::HeroSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fittings.in_set(Draw::Hero));
}

fn draw_fittings(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    for hero in &snapshot.heroes {
        let is_dying = clock.hit_stop.death.is_some_and(|death| death.seat == hero.seat && death.is_in_view());
        if !is_dying {
            draw_fittings_of(hero, &snapshot, &clock, &mut sketch);
        }
    }
}

fn draw_fittings_of(hero: &HeroSnapshot, snapshot: &Snapshot, clock: &Clock, sketch: &mut Sketch) {
    let Snapshot { tuning, score, .. } = snapshot;
    let at = hero.position.during(clock.tick_fraction);
    let rim = gauge_radius(tuning);
    let pen = sketch.on(Layer::Low);
    for (upgrade, level) in hero.loadout.upgrades.held() {
        match upgrade {
            Upgrade::SecondWind => {
                for step in 0..level {
                    let distance = rim + 8.0 + 7.0 * step as f32;
                    chevron(pen, at - hero.aim * distance, hero.aim, Tone::Hero);
                }
            }
            Upgrade::HotBarrel => {
                let heat = if hero.is_grazing { 1.0 } else { 0.4 };
                let radius = (14.0 + 7.0 * level as f32) * (0.5 + heat);
                pen.glow(at + hero.aim * rim, radius, Tone::Gold.light(heat));
            }
            Upgrade::Leech => {
                // While the hero grazes, the dots are drawn in again and again.
                let way_to_go = if hero.is_grazing { 1.0 - (2.5 * clock.seconds).fract() } else { 0.0 };
                for outward in spokes(2 + level, clock.seconds) {
                    pen.disc(at + outward * (rim + 11.0 + 36.0 * way_to_go), 3.0, Tone::Hero);
                }
            }
            Upgrade::Glass => {
                let corners: Vec<_> =
                    spokes(6, 0.4 * clock.seconds).map(|outward| at + outward * (rim + 9.0)).collect();
                pen.outline(&corners, 1.0 + 0.5 * level as f32, Tone::White.at(0.7));
            }
            Upgrade::Magnet if score.chain > 0 => {
                let reach = hero.loadout.upgrades.magnet.total(|each| each.radius);
                for outward in spokes(36, clock.seconds) {
                    pen.line(at + outward * reach, at + outward * (reach - 9.0), 2.0, Tone::Gold.at(0.5));
                }
            }
            Upgrade::Encore => {
                // Rings round the hub light up for as long as a reverse's bonus lasts.
                let strength = if score.bonus.is_running() { 0.9 } else { 0.3 };
                for step in 0..level {
                    let radius = tuning.arena.hub_radius + 18.0 + 7.0 * step as f32;
                    pen.ring(Vec2::ZERO, radius, 2.0, Tone::Gold.at(strength));
                }
            }
            _ => {}
        }
    }
}

fn chevron(pen: &mut Pen, tip: Vec2, forward: Vec2, tone: Tone) {
    for wing in [forward.perp(), -forward.perp()] {
        pen.line(tip, tip + wing * 10.0 - forward * 6.0, 2.4, tone);
    }
}
