//! The rings that are marked on the deck, and the scrap that lies on it.

use crate::client::view::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_rings, draw_scrap).chain().in_set(Draw::Place));
}

/// No scrap drops inside the gold ring. Inside the dotted ring the hero can outrun the laser, so that ring shrinks as
/// the laser is fed.
fn draw_rings(snapshot: Res<Snapshot>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    let Snapshot { tuning, laser, .. } = &*snapshot;
    let pen = sketch.on(Layer::Floor);
    pen.ring(Vec2::ZERO, tuning.scrap.barren_radius.min(tuning.arena.radius), framing.zoom, Tone::Gold.at(0.22));
    for direction in spokes(90, 0.0) {
        let at = laser.arms[0].pivot + direction * laser.outrun_radius(snapshot.own_hero().loadout.speed);
        if at.length() < tuning.arena.radius {
            pen.line(at, at + direction.perp() * 3.5, 2.0, Tone::Hero.at(0.6));
        }
    }
}

fn draw_scrap(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    const MOST_PIECES: usize = 400;
    let Snapshot { tuning, scrap, .. } = &*snapshot;
    let pen = sketch.on(Layer::Floor);
    for piece in scrap.iter().take(MOST_PIECES) {
        let at = piece.position.during(clock.tick_fraction);
        let velocity = piece.position.stride() / tuning.tick_seconds();
        if velocity.length() > 90.0 {
            pen.sliver(at, at - velocity * 0.12, 6.0, Tone::Gold.light(0.5));
        }

        // A piece fades as its time runs out, and as it nears the wall.
        let seconds_left = tuning.scrap.seconds - piece.age;
        let to_wall = tuning.arena.radius - at.length();
        let strength = seconds_left.min(to_wall / 20.0).clamp(0.3, 1.0);
        let size = 7.5 * (0.3 + piece.age * 4.0).min(1.0);
        draw_nut(pen, at, size, piece.age * 1.5, strength);
    }
}

/// Draws a gold hexagon with a hole in it, and with dark edges inside and out.
fn draw_nut(pen: &mut Pen, at: Vec2, size: f32, radians: f32, strength: f32) {
    let gold = Tone::Gold.at(strength);
    let dark = Tone::Void.at(strength);
    let profile = [(0.25, dark), (0.45, gold), (0.9, gold), (1.2, dark)];
    // The first corner comes again at the end, to close the hexagon.
    let corners = spokes(6, radians).cycle().take(7);
    pen.strip(corners.map(|corner| profile.map(|(scale, paint)| (at + corner * size * scale, paint))));
}
