//! Shows what a robot is about to do, and where one is about to arrive.

use crate::{
    client::view::{effects::Particles, prelude::*},
    model::{Plate, Role, Surface, Warning},
    snapshot::ArrivalSnapshot,
};

const MOST_SHOWN: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_arrivals, draw_telegraphs).chain().in_set(Draw::Robots));
}

/// A hexagon closes round a faint image of the robot that is coming.
fn draw_arrivals(
    snapshot: Res<Snapshot>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let tuning = &snapshot.tuning;
    for &ArrivalSnapshot { kind, radius, at, warning, .. } in snapshot.arrivals.iter().take(MOST_SHOWN) {
        // The fraction of the warning that is left falls from 1 to 0.
        let left = (warning.seconds_left() / tuning.spawn.warning_seconds).min(1.0);
        // A hundred hexagons would hide the floor, so a mite is announced by a small cross.
        if kind == RobotKind::Mite {
            let half = Vec2::from_angle(2.0 * left) * radius * (1.2 - 0.6 * left);
            for arm in [half, half.perp()] {
                sketch.on(Layer::Low).line(at - arm, at + arm, 2.2, Tone::Violet.at(1.0 - 0.5 * left));
            }
            continue;
        }
        let spread = 1.7 + 0.9 * left * left;
        let corners: Vec<_> = spokes(6, 2.0 * left * left).map(|corner| at + corner * radius * spread).collect();
        sketch.on(Layer::Low).outline(&corners, 2.2, Tone::Violet.at(1.0 - 0.5 * left));

        let sprite = sheets.robot(kind, radius * (0.9 - 0.4 * left), SpriteVariant::Plain, 0.0);
        stamps.put_faded(sprite, Depth::Fire.facing(at, (-at).to_angle()), 0.55 - 0.4 * left);
    }
}

fn draw_telegraphs(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    let Snapshot { tuning, laser, beams, robots, .. } = &*snapshot;
    for robot in
        robots.iter().filter(|robot| !matches!(robot.kind, RobotKind::Grunt | RobotKind::Mite)).take(MOST_SHOWN)
    {
        let at = robot.position.during(clock.tick_fraction);
        let pen = sketch.on(Layer::Low);
        match robot.kind {
            RobotKind::Bomber => {
                draw_blast_ring(at, tuning.robots.bomber.blast_radius, laser.seconds_until(at, tuning), pen);
            }
            RobotKind::Sniper => {
                for warning in &beams.warnings {
                    if Vec2::from(warning.line.start()) == robot.position.now {
                        draw_muzzle_charge(at, warning, pen);
                    }
                }
            }
            RobotKind::WakeRider if clock.is_running => {
                let tail = at - 0.25 * robot.position.stride() / tuning.tick_seconds();
                pen.sliver(at, tail, 12.0, Tone::Violet.light(0.6));
            }
            RobotKind::Winder if laser.boost > 0.0 && at.length() < 2.0 * tuning.arena.hub_radius => {
                let count = particles.count_due(40.0, clock.delta);
                particles.sparks(at, count, 260.0, Tone::Danger);
            }
            _ => {}
        }
        if let Some(plate) = robot.plate {
            // A boss's part is its own plate.
            if robot.kind.role() == Role::Troop {
                draw_plate(&plate, at, sketch.on(Layer::Top));
            }
            let count = particles.count_due(90.0 * plate.struck, clock.delta);
            particles.sparks(at.move_towards(Vec2::ZERO, plate.offset), count, 420.0, Tone::White);
        }
    }
}

/// A bomber's ring fills up in the last second before the beam comes to set it off.
fn draw_blast_ring(at: Vec2, radius: f32, seconds_until_beam: f32, pen: &mut Pen) {
    let urgency = (1.0 - seconds_until_beam).max(0.0);
    pen.ring(at, radius, 2.0 + 1.5 * urgency, Tone::Danger.at(0.6 + 0.4 * urgency));
    if urgency > 0.0 {
        pen.disc(at, radius * urgency, Tone::Danger.at(0.2));
    }
}

/// A ring closes on a sniper's muzzle in the last second before it fires.
fn draw_muzzle_charge(sniper: Vec2, warning: &Warning, pen: &mut Pen) {
    let muzzle = sniper.move_towards(warning.line.end().into(), 34.0);
    let seconds_left = warning.seconds.min(1.0);
    pen.glow(muzzle, 50.0 - 30.0 * seconds_left, Tone::Danger.light(1.0));
    pen.ring(muzzle, 6.0 + 40.0 * seconds_left, 2.0, Tone::White.light(1.0 - seconds_left));
}

fn draw_plate(plate: &Plate, holder: Vec2, pen: &mut Pen) {
    let [from, to] = plate.ends(holder);
    let is_struck = plate.struck > 0.0;
    match plate.surface {
        Surface::Down => {}
        Surface::Rising => pen.dashes(from, to, 2.5, Tone::White.at(0.8)),
        Surface::Mirror => draw_raised_plate([from, to], 7.0, if is_struck { Tone::White } else { Tone::Violet }, pen),
        Surface::Shield => draw_raised_plate([from, to], 9.0, if is_struck { Tone::White } else { Tone::Steel }, pen),
    }
}

/// A raised plate is a bar with a dark outline and a white highlight.
pub(super) fn draw_raised_plate([from, to]: [Vec2; 2], width: f32, tone: Tone, pen: &mut Pen) {
    pen.line(from, to, width + 4.0, Tone::Void);
    pen.line(from.lerp(to, 0.02), to.lerp(from, 0.02), width, tone);
    pen.line(from.lerp(to, 0.05), to.lerp(from, 0.05), 2.5, Tone::White);
}
