//! What a robot is about to do, and how a boss is faring.

use crate::{
    client::view::{effects::Particles, prelude::*},
    model::{Plate, Role, Surface},
    snapshot::{ArrivalSnapshot, RobotSnapshot},
};

const MOST_SHOWN: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_gates, draw_tells, draw_boss).chain().in_set(Draw::Robots));
}

/// A hexagon closes round the ghost of what is coming.
fn draw_gates(
    snapshot: Res<Snapshot>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let tuning = &snapshot.tuning;
    for &ArrivalSnapshot { kind, at, warning, .. } in snapshot.arrivals.iter().take(MOST_SHOWN) {
        let (left, radius) =
            ((warning.seconds_left() / tuning.spawn.warning_seconds).min(1.0), tuning.body(kind).radius);
        let corners: Vec<_> =
            spokes(6, 2.0 * left * left).map(|corner| at + corner * radius * (1.7 + 0.9 * left * left)).collect();
        sketch.on(Layer::Low).outline(&corners, 2.2, Tone::Violet.at(1.0 - 0.5 * left));
        let ghost = sheets.named(kind.name()).pose(radius * (0.9 - 0.4 * left), SpriteVariant::Plain, 0.0);
        stamps.put_faded(ghost, Depth::Fire.facing(at, (-at).to_angle()), 0.55 - 0.4 * left);
    }
}

fn draw_tells(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    let Snapshot { tuning, laser, beams, robots, .. } = &*snapshot;
    for robot in robots.iter().filter(|robot| robot.kind != RobotKind::Grunt).take(MOST_SHOWN) {
        let (at, pen) = (robot.position.during(clock.tick_fraction), sketch.on(Layer::Low));
        match robot.kind {
            // The blast fills its ring as the beam comes to set it off.
            RobotKind::Bomber => {
                let (radius, fuse) =
                    (tuning.robots.bomber.blast_radius, (1.0 - laser.seconds_until(at, tuning)).max(0.0));
                pen.ring(at, radius, 2.0 + 1.5 * fuse, Tone::Danger.at(0.6 + 0.4 * fuse));
                if fuse > 0.0 {
                    pen.disc(at, radius * fuse, Tone::Danger.at(0.2));
                }
            }
            RobotKind::Sniper => {
                for warning in
                    beams.warnings.iter().filter(|warning| Vec2::from(warning.line.start()) == robot.position.now)
                {
                    let (muzzle, left) = (at.move_towards(warning.line.end().into(), 34.0), warning.seconds.min(1.0));
                    pen.glow(muzzle, 50.0 - 30.0 * left, Tone::Danger.light(1.0));
                    pen.ring(muzzle, 6.0 + 40.0 * left, 2.0, Tone::White.light(1.0 - left));
                }
            }
            RobotKind::WakeRider if clock.is_running => {
                pen.sliver(
                    at,
                    at - 0.25 * robot.position.stride() / tuning.tick_seconds(),
                    12.0,
                    Tone::Violet.light(0.6),
                );
            }
            RobotKind::Winder if laser.boost > 0.0 && at.length() < 2.0 * tuning.arena.hub_radius => {
                let count = particles.due(40.0, clock.delta);
                particles.sparks(at, count, 260.0, Tone::Danger);
            }
            _ => {}
        }
        if let Some(plate) = robot.plate {
            draw_plate(&plate, at, sketch.on(Layer::Top));
            let count = particles.due(90.0 * plate.struck, clock.delta);
            particles.sparks(at.move_towards(Vec2::ZERO, plate.offset), count, 420.0, Tone::White);
        }
    }
}

fn draw_plate(plate: &Plate, holder: Vec2, pen: &mut Pen) {
    let [from, to] = plate.ends(holder);
    match plate.surface {
        Surface::Down => {}
        Surface::Rising => pen.dashes(from, to, 2.5, Tone::White.at(0.8)),
        Surface::Mirror | Surface::Shield => {
            let (width, tone) = if plate.surface == Surface::Mirror { (7.0, Tone::Violet) } else { (9.0, Tone::Steel) };
            pen.line(from, to, width + 4.0, Tone::Void);
            pen.line(
                from.lerp(to, 0.02),
                to.lerp(from, 0.02),
                width,
                if plate.struck > 0.0 { Tone::White } else { tone },
            );
            pen.line(from.lerp(to, 0.05), to.lerp(from, 0.05), 2.5, Tone::White);
        }
    }
}

/// Its hull cracks and sheds sparks as it is hurt. In the hub it wears a steel ring while it is shut,
/// and a broken gold one while it is open.
fn draw_boss(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>, mut particles: ResMut<Particles>) {
    const CRACKS: f32 = 12.0;
    let Some(&RobotSnapshot { kind, position, health, can_be_hurt, .. }) = snapshot.boss() else { return };
    let (body, at, is_hub) =
        (snapshot.tuning.body(kind), position.during(clock.tick_fraction), kind.role() == Role::HubBoss);
    let damage = 1.0 - health / body.health;
    let (pen, reach) =
        (sketch.on(if is_hub { Layer::Low } else { Layer::Air }), if is_hub { 1.6 } else { 1.0 } * body.radius);
    for crack in (0..(CRACKS * damage) as u32).map(|crack| crack as f32) {
        let kink = |step: f32| {
            at + Vec2::from_angle(2.4 * crack + 0.4 * jitter(crack + 0.3 * step)) * reach * (0.5 + 0.125 * step)
        };
        for (width, tone) in [(6.0, Tone::Void), (2.2, Tone::Gold)] {
            [0.0, 1.0, 2.0, 3.0].into_iter().for_each(|step| pen.line(kink(step), kink(step + 1.0), width, tone));
        }
    }
    let (count, offset) = (particles.due(70.0 * damage, clock.delta), particles.scatter(reach));
    particles.sparks(at + offset, count, 300.0, Tone::Gold);

    if is_hub {
        let (share, tone, turn) =
            if can_be_hurt { (0.4, Tone::Gold, 2.0 * clock.seconds) } else { (0.92, Tone::Steel, 0.0) };
        for from in spokes(8, turn).map(Vec2::to_angle) {
            sketch.on(Layer::Low).arc(at, 2.4 * body.radius, [from, from + share * TAU / 8.0], 5.0, tone);
        }
    }
}
