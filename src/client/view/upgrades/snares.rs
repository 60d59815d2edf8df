//! Draws snares. A snare is drawn as far as it marks, in the hero's colour, and under all that can hurt.

use crate::{client::view::prelude::*, model::Upgrade, snapshot::Snare};

const FADE_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_snares, draw_brands).chain().in_set(Draw::Place));
}

fn draw_snares(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let pen = sketch.on(Layer::Floor);
    for &Snare { upgrade, ends: [from, to], radius, life, seat } in &snapshot.snares {
        let strength = if upgrade == Upgrade::Tether { 1.0 } else { (life.seconds_left() / FADE_SECONDS).min(1.0) };
        let glow = |fraction: f32| Tone::Hero.light(fraction * strength);
        // The field is faint and its edge is bright, so that even a wide snare is no flash.
        let rim = (radius - 8.0).max(0.0);
        pen.capsule(from, to, &[(0.0, glow(0.08)), (rim, glow(0.1)), (radius, glow(0.4)), (radius + 2.0, glow(0.0))]);
        match upgrade {
            Upgrade::Fork | Upgrade::Ricochet => pen.line(from, to, 3.0, glow(1.0)),
            Upgrade::Tripwire | Upgrade::Tether => pen.dashes(from, to, 2.5, glow(0.9)),
            Upgrade::Decoy => {
                let radius = 1.3 * snapshot.tuning.hero.radius;
                let decoy = sheets.ship(snapshot.hero(seat).loadout.ship).pose(radius, SpriteVariant::White, 0.0);
                stamps.put_faded(decoy, Depth::Fire.facing(from, 5.0 * clock.seconds), 0.55 * strength);
            }
            _ => {}
        }
    }
}

/// A branded robot stands in a ring of the hero's colour for each brand.
fn draw_brands(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    const MOST_ROBOTS: usize = 100;
    const MOST_RINGS: u32 = 3;
    for robot in snapshot.robots.iter().filter(|robot| robot.brands > 0).take(MOST_ROBOTS) {
        let at = robot.position.during(clock.tick_fraction);
        let radius = 1.8 * snapshot.tuning.body(robot.kind).radius;
        for ring in 0..robot.brands.min(MOST_RINGS) {
            sketch.on(Layer::Floor).ring(at, radius + 5.0 * ring as f32, 2.2, Tone::Hero.at(0.8));
        }
    }
}
