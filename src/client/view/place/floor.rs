//! The rings that are marked on the deck, and the scrap that lies on it.

use crate::client::view::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_rings, draw_scrap).chain().in_set(Draw::Place));
}

/// The dotted ring is the gauge of the tug of war: it shrinks as the laser is fed.
fn draw_rings(snapshot: Res<Snapshot>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    let (Snapshot { tuning, laser, .. }, pen) = (&*snapshot, sketch.on(Layer::Floor));
    pen.ring(Vec2::ZERO, tuning.scrap.barren_radius.min(tuning.arena.radius), framing.zoom, Tone::Gold.at(0.22));
    for direction in spokes(90, 0.0) {
        let at = laser.arms[0].pivot + direction * laser.outrun_radius(tuning);
        if at.length() < tuning.arena.radius {
            pen.line(at, at + direction.perp() * 3.5, 2.0, Tone::Hero.at(0.6));
        }
    }
}

fn draw_scrap(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    const MOST_PIECES: usize = 400;
    let (Snapshot { tuning, scrap, .. }, pen) = (&*snapshot, sketch.on(Layer::Floor));
    for piece in scrap.iter().take(MOST_PIECES) {
        let at = piece.position.during(clock.tick_fraction);
        let life_left =
            (tuning.scrap.seconds - piece.age).min((tuning.arena.radius - at.length()) / 20.0).clamp(0.3, 1.0);
        let (size, gold, ink) =
            (7.5 * (0.3 + piece.age * 4.0).min(1.0), Tone::Gold.at(life_left), Tone::Void.at(life_left));
        let velocity = piece.position.stride() / tuning.tick_seconds();
        if velocity.length() > 90.0 {
            pen.sliver(at, at - velocity * 0.12, 6.0, Tone::Gold.light(0.5));
        }
        let nut = [(0.25, ink), (0.45, gold), (0.9, gold), (1.2, ink)];
        let corners = spokes(6, piece.age * 1.5).cycle().take(7);
        pen.strip(corners.map(|corner| nut.map(|(share, paint)| (at + corner * size * share, paint))));
    }
}
