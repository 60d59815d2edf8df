//! Draws the bosses' attacks, and their warnings, from the very shapes that hurt.

use crate::{
    client::{art::Pictures, view::prelude::*},
    model::{Attack, AttackShape, FixtureStage, Maker, Ring},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_attacks, draw_flying_stones).chain().in_set(Draw::Beams));
}

/// The age that an attack has at the time that is being drawn.
fn age_of(attack: &Attack, snapshot: &Snapshot, clock: &Clock) -> f32 {
    attack.age - (1.0 - clock.tick_fraction) * snapshot.tuning.tick_seconds()
}

fn draw_attacks(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    for attack in &snapshot.attacks {
        let age = age_of(attack, &snapshot, &clock);
        // The warning's progress runs from 0 to 1.
        let progress = (1.0 + age / attack.warning_seconds).clamp(0.0, 1.0);
        match attack.shape {
            AttackShape::Patch { ends, radius } if age < 0.0 => {
                draw_coming_patch(ends, radius, progress, sketch.on(Layer::Low))
            }
            AttackShape::Patch { ends: [start, end], radius } => {
                let pen = sketch.on(Layer::Air);
                let [solid, clear] = pen.edge(radius, Tone::Danger.at(0.85));
                pen.capsule(start, end, &[(0.0, Tone::White.at(0.85)), (0.7 * radius, solid.1), solid, clear]);
            }
            AttackShape::Ring(ring) if age < 0.0 => draw_coming_ring(&ring, progress, sketch.on(Layer::Low)),
            AttackShape::Ring(ring) => draw_ring(&ring, age, sketch.on(Layer::Air)),
        }
    }
}

/// The outline is there at once, and it fills from the middle as the time runs out.
fn draw_coming_patch([start, end]: [Vec2; 2], radius: f32, progress: f32, pen: &mut Pen) {
    let [faint, strong] = [0.14, 0.42].map(|strength| Tone::Danger.at(strength));
    let filled = radius * progress;
    pen.capsule(start, end, &[(0.0, strong), (filled, strong), (filled, faint), (radius, faint)]);
    let across = (end - start).normalize_or(Vec2::X).perp();
    for (width, tone) in [(6.5, Tone::Void), (3.0, Tone::Danger)] {
        for (at, side) in [(start, across), (end, -across)] {
            pen.line(start + side * radius, end + side * radius, width, tone);
            pen.arc(at, radius, [side.to_angle(), side.to_angle() + PI], width, tone);
        }
    }
}

/// The arcs gather where they will start, and a glow shows the lanes down which they will come.
fn draw_coming_ring(ring: &Ring, progress: f32, pen: &mut Pen) {
    let radius = ring.first_radius;
    for arc in ring.arcs() {
        pen.fan(
            Vec2::ZERO,
            arc,
            &[(radius, Tone::Danger.at(0.5 * progress)), (radius + 130.0 * progress, Tone::Danger.at(0.0))],
        );
        pen.arc(Vec2::ZERO, radius, arc, 6.0 + ring.half_width * progress, Tone::Void);
        pen.arc(Vec2::ZERO, radius, arc, 2.5 + ring.half_width * progress, Tone::Danger);
    }
}

fn draw_ring(ring: &Ring, age: f32, pen: &mut Pen) {
    const ARROW_SPACING: f32 = 70.0;
    let radius = ring.radius_at(age);
    let half_width = ring.half_width;
    for arc @ [from, to] in ring.arcs() {
        let trail = [((radius - 46.0).max(0.0), Tone::Danger.light(0.0)), (radius, Tone::Danger.light(0.55))];
        pen.fan(Vec2::ZERO, arc, &trail);
        for (width, tone) in
            [(half_width + 2.5, Tone::Void), (half_width, Tone::Danger), (0.4 * half_width, Tone::White)]
        {
            pen.arc(Vec2::ZERO, radius, arc, 2.0 * width, tone);
            for radians in arc {
                pen.disc(Vec2::from_angle(radians) * radius, width, tone);
            }
        }
        let arrows = ((to - from) * radius / ARROW_SPACING).ceil();
        for arrow in 0..arrows as u32 {
            let outward = Vec2::from_angle(from.lerp(to, (arrow as f32 + 0.5) / arrows));
            let base = outward * (radius + half_width + 9.0);
            let tip = base + outward * 12.0;
            pen.quad([tip, base + outward.perp() * 7.0, base - outward.perp() * 7.0, tip], Tone::Danger);
        }
    }
}

/// The mason's stones, and the pillars of its cover, are seen on their way from its claws.
fn draw_flying_stones(snapshot: Res<Snapshot>, clock: Res<Clock>, pictures: Res<Pictures>, mut stamps: ResMut<Stamps>) {
    let Some(mason) = snapshot.boss(RobotKind::Mason).and_then(|boss| snapshot.body_of(boss)) else { return };
    let tuning = &snapshot.tuning;
    let mut throw = |to: Vec2, progress: f32| {
        let height = 4.0 * progress * (1.0 - progress);
        let at = mason.position.now.lerp(to, progress) + Vec2::Y * 90.0 * height;
        let width = 3.33 * tuning.fixtures.pillar_radius * (0.8 + 0.5 * height);
        stamps.put(pictures.sprite("pillar", Vec2::splat(width)), Depth::Bosses.facing(at, TAU * progress));
    };
    for attack in &snapshot.attacks {
        let age = age_of(attack, &snapshot, &clock);
        // Its stones are told from another boss's attacks by their size.
        if let AttackShape::Patch { ends: [at, _], radius } = attack.shape
            && (radius - tuning.robots.mason.attack.attack_radius).abs() < 0.25
            && age < 0.0
        {
            throw(at, (1.0 + age / attack.warning_seconds).max(0.0));
        }
    }
    for pillar in snapshot.deck.fixtures().iter().filter(|fixture| fixture.maker == Maker::Cover) {
        if let FixtureStage::Rising(wait) = pillar.stage {
            throw(pillar.middle(), (1.0 - wait.seconds_left() / tuning.laser.change_warning_seconds).max(0.0));
        }
    }
}
