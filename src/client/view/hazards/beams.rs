//! Draws the beams. The solid core is exactly the kill zone, and the glow follows the halo's own falloff.

use super::shapes::{VisibleBeam, lit_beams};
use crate::client::view::{
    effects::{Particle, Particles},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_halos.in_set(Draw::Warnings))
        .add_systems(Update, (decorate_beams, draw_cores).chain().in_set(Draw::Beams));
}

fn draw_halos(snapshot: Res<Snapshot>, clock: Res<Clock>, detail: Res<Detail>, mut sketch: ResMut<Sketch>) {
    const STRENGTH: f32 = 0.68;
    let zones = snapshot.tuning.laser.zones();
    let steps = if *detail == Detail::High { 4 } else { 2 };
    for VisibleBeam { ends: [from, to], kill_radius } in lit_beams(&snapshot, &clock) {
        let mut profile = Vec::new();
        for step in 0..=steps {
            // The depth into the halo is 1 at the core and 0 at the outer edge.
            let depth = 1.0 - step as f32 / steps as f32;
            let distance = kill_radius + (1.0 - depth) * zones.halo_width;
            profile.push((distance, Tone::Danger.at(STRENGTH * zones.falloff.at(depth))));
        }
        sketch.on(Layer::Low).capsule(from, to, &profile);
    }
}

fn draw_cores(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let pen = sketch.on(Layer::Air);
    let beams: Vec<_> = lit_beams(&snapshot, &clock).collect();
    // Every beam gets one coat before any gets the next, so that no outline cuts through a core where beams meet.
    // A dark line just outside the core keeps its edge sharp against the glow, even to an eye that sees no colour.
    for &VisibleBeam { ends: [from, to], kill_radius } in &beams {
        let dark = Tone::Void.at(0.6);
        let [solid, clear] = pen.edge(kill_radius + 2.5, dark);
        pen.capsule(from, to, &[(kill_radius - 1.0, dark), solid, clear]);
    }
    for &VisibleBeam { ends: [from, to], kill_radius } in &beams {
        let red = Paint::from(Tone::Danger);
        let [solid, clear] = pen.edge(kill_radius, red);
        pen.capsule(from, to, &[(0.0, red), solid, clear]);
    }
    let pulse = 0.3 + 0.03 * ops::sin(clock.seconds * 31.0);
    for &VisibleBeam { ends: [from, to], kill_radius } in &beams {
        let white_centre = [(0.0, 1.0), (pulse, 1.0), (0.48, 0.5), (0.72, 0.0)];
        pen.capsule(
            from,
            to,
            &white_centre.map(|(fraction, strength)| (fraction * kill_radius, Tone::White.at(strength))),
        );
    }
}

/// Sparks and a flare come from a beam's far end, and lightning leaps along its sides.
fn decorate_beams(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    detail: Res<Detail>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    const MOST_BEAMS: usize = 6;
    let pen = sketch.on(Layer::Low);
    // The seed changes 14 times a second, which makes the flare and the lightning flicker.
    let seed = (clock.seconds * 14.0).floor() % 500.0;
    for VisibleBeam { ends, kill_radius } in lit_beams(&snapshot, &clock).take(MOST_BEAMS) {
        spray_sparks(ends, clock.delta, &mut particles);
        if *detail == Detail::High {
            draw_flare(ends, seed, &snapshot.tuning, pen);
            draw_lightning(ends, seed, kill_radius, pen);
        }
    }
}

fn spray_sparks([from, to]: [Vec2; 2], delta: f32, particles: &mut Particles) {
    let along = (to - from).normalize_or(Vec2::X);
    for _ in 0..particles.count_due(170.0, delta) {
        let turn = particles.random_between(0.5, 2.1);
        let side = particles.random_between(-1.0, 1.0);
        let speed = particles.random_between(260.0, 820.0);
        let tone = if particles.random_between(0.0, 1.0) < 0.5 { Tone::White } else { Tone::Danger };
        let direction = Vec2::from_angle(turn.copysign(side)).rotate(along);
        particles.add(Particle::spark(to, direction * speed, tone));
    }
}

fn draw_flare([from, to]: [Vec2; 2], seed: f32, tuning: &Tuning, pen: &mut Pen) {
    let along = (to - from).normalize_or(Vec2::X);
    let radius = tuning.laser.kill_radius;
    // A full flare in the open would make a gap in the arm look narrower than it is.
    let is_at_wall = to.length() + 40.0 > tuning.arena.radius;
    let scale = if is_at_wall { 1.0 } else { 0.35 };
    pen.glow(to, radius + 70.0 * scale, Tone::White.light(1.0));
    for (ray, direction) in spokes(10, along.to_angle()).enumerate() {
        let length = radius + scale * (36.0 + 80.0 * jitter(seed + 0.13 * ray as f32));
        pen.sliver(to, to + direction * length, 11.0, Tone::White.light(0.7));
    }
}

/// Each bolt leaves the edge of the core, and comes back to it further along.
fn draw_lightning([from, to]: [Vec2; 2], seed: f32, kill_radius: f32, pen: &mut Pen) {
    const KINKS: u32 = 7;
    let across = (to - from).normalize_or(Vec2::X).perp();
    for (bolt, side) in [1.0, -1.0, 1.0, -1.0].into_iter().enumerate() {
        let seed = seed + 0.21 * bolt as f32;
        // The start and the span are fractions of the beam's length.
        let start = 0.75 * jitter(seed);
        let span = 0.12 + 0.13 * jitter(seed + 0.1);
        let kink = |index: u32| {
            let fraction = index as f32 / KINKS as f32;
            let distance = kill_radius + 26.0 * ops::sin(PI * fraction) * jitter(seed + 7.3 * fraction);
            from.lerp(to, start + span * fraction) + across * side * distance
        };
        for index in 0..KINKS {
            pen.line(kink(index), kink(index + 1), 1.4, Tone::White.light(0.5));
        }
    }
}
