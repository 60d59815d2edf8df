//! Shows the rule of a ship that has one to show: the aegis's plate, the gemini's twin and the anvil's insulation.

use super::{hero::gauge_radius, telegraphs::draw_raised_plate};
use crate::{client::view::prelude::*, model::Ship};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ship_rules.in_set(Draw::Hero));
}

fn draw_ship_rules(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let tuning = &snapshot.tuning;
    for hero in snapshot.flying() {
        let at = hero.position.during(clock.tick_fraction);
        if let Some(plate) = hero.loadout.plate.filter(|_| hero.is_dashing) {
            draw_raised_plate(plate.ends(at), 10.0, Tone::Hero, sketch.on(Layer::Top));
        }
        match hero.loadout.ship {
            Ship::Gemini => {
                // The twin is faint and has no gauges, so that it is never taken for the hero.
                let twin = sheets.ship(Ship::Gemini).pose(1.3 * tuning.hero.radius, SpriteVariant::Plain, 0.0);
                stamps.put_faded(twin, Depth::Words.facing(-at, (-hero.aim).to_angle()), 0.6);
            }
            Ship::Anvil if snapshot.beams.distance(at) < tuning.laser.zones().reach() => {
                for start in spokes(8, 0.0).map(Vec2::to_angle) {
                    let radius = gauge_radius(tuning) + 13.0;
                    sketch.on(Layer::Low).arc(at, radius, [start, start + 0.55], 6.0, Tone::Steel);
                }
            }
            _ => {}
        }
    }
}
