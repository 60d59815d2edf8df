//! Draws the robots' bodies, their shadows and their marks.

use bevy::platform::collections::{HashMap, HashSet};

use crate::{
    client::view::{effects::Particles, prelude::*},
    model::{Role, Serial},
    snapshot::RobotSnapshot,
};

const FLASH_SECONDS: f32 = 0.05;
/// Past this many robots, shadows and brackets would only be clutter.
const MOST_DECORATED: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Animations>()
        .add_systems(Update, (draw_robots, draw_brackets).chain().in_set(Draw::Robots))
        .add_systems(Update, cast_shadows.in_set(Draw::Robots).run_if(resource_equals(Detail::High)))
        // A new run uses the same serials again.
        .add_observer(|_: On<SceneCut>, mut animations: ResMut<Animations>| animations.0.clear());
}

#[derive(Resource, Default)]
struct Animations(HashMap<Serial, RobotAnimation>);

/// What the picture remembers about a robot from frame to frame.
struct RobotAnimation {
    facing: Vec2,
    /// How far the robot is through its walk cycle, from 0 to 1.
    cycles: f32,
    /// The robot's health in the frame before, by which a hit is noticed.
    health: f32,
    seconds_since_hit: f32,
}

impl RobotAnimation {
    fn new(robot: &RobotSnapshot) -> Self {
        let at = robot.position.now;
        Self {
            facing: -at.normalize_or(Vec2::NEG_X),
            // The robot's position seeds its cycle, so that a pack does not walk in step.
            cycles: at.x.abs(),
            health: robot.health,
            seconds_since_hit: 1.0,
        }
    }

    fn follow(&mut self, robot: &RobotSnapshot, snapshot: &Snapshot, clock: &Clock) {
        /// A robot walks this far in one cycle.
        const STRIDE: f32 = 70.0;
        let velocity =
            if clock.is_running { robot.position.stride() / snapshot.tuning.tick_seconds() } else { Vec2::ZERO };
        let heading = self.heading(robot, velocity, snapshot).normalize_or(self.facing);
        self.facing = self.facing.lerp(heading, (12.0 * clock.delta).min(1.0)).normalize_or(Vec2::X);
        self.cycles = (self.cycles + (0.7 + velocity.length() / STRIDE) * clock.delta).fract();

        // The halo drains health steadily, which is no hit.
        let was_hit = robot.health < self.health && robot.burn == 0.0;
        self.seconds_since_hit = if was_hit { 0.0 } else { self.seconds_since_hit + clock.delta };
        self.health = robot.health;
    }

    /// The way that the robot is turning to face, as a vector of any length.
    fn heading(&self, robot: &RobotSnapshot, velocity: Vec2, snapshot: &Snapshot) -> Vec2 {
        let at = robot.position.now;
        if robot.plate.is_some() {
            // A plate is held towards the hub.
            -at
        } else if robot.kind == RobotKind::Sniper
            && let Some(aim) = snapshot.beams.warnings.iter().find(|warning| Vec2::from(warning.line.start()) == at)
        {
            Vec2::from(aim.line.end()) - at
        } else {
            velocity
        }
    }
}

/// In a crowd of thousands, most robots lie under others, so only one is drawn for each small square.
fn robots_to_draw(robots: &[RobotSnapshot]) -> Vec<&RobotSnapshot> {
    const CROWD: usize = 500;
    const SQUARE: f32 = 28.0;
    let mut drawn = Vec::new();
    if robots.len() <= CROWD {
        drawn.extend(robots);
    } else {
        let mut taken_squares = HashSet::new();
        for robot in robots {
            let square = (robot.position.now / SQUARE).floor().as_ivec2();
            let is_first_in_square = taken_squares.insert(square);
            if is_first_in_square {
                drawn.push(robot);
            }
        }
    }
    drawn.retain(|robot: &&RobotSnapshot| robot.kind.role() == Role::Troop);
    // Bevy draws neighbouring sprites of one image in one batch, so each kind is kept together.
    drawn.sort_by_key(|robot| robot.kind as u8);
    drawn
}

fn draw_robots(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    settings: Res<Settings>,
    mut animations: ResMut<Animations>,
    mut stamps: ResMut<Stamps>,
    mut particles: ResMut<Particles>,
) {
    // Only the animations of the robots that are drawn are put back, so those of the dead are forgotten.
    let mut before = std::mem::take(&mut animations.0);
    let robots = robots_to_draw(&snapshot.robots);
    let crowding = (robots.len() as f32 / 20.0).max(1.0);
    for robot in robots {
        let mut animation = before.remove(&robot.serial).unwrap_or_else(|| RobotAnimation::new(robot));
        animation.follow(robot, &snapshot, &clock);

        let variant = if animation.seconds_since_hit < FLASH_SECONDS && !settings.reduced_flashes {
            SpriteVariant::White
        } else if robot.mark.is_running() {
            SpriteVariant::Gold
        } else {
            SpriteVariant::Plain
        };
        let sprite = sheets.robot(robot.kind, robot.radius, variant, animation.cycles);
        let at = robot.position.during(clock.tick_fraction);
        stamps.put(sprite, Depth::Robots.facing(at, animation.facing.to_angle()));

        if robot.burn > 0.0 {
            let count = particles.count_due(90.0 * robot.burn / crowding, clock.delta);
            particles.sparks(at, count, 220.0, Tone::White);
        }
        animations.0.insert(robot.serial, animation);
    }
}

/// A shadow falls away from the nearest beam, and is longer the nearer that beam is.
fn cast_shadows(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let Snapshot { beams, robots, .. } = &*snapshot;
    if robots.len() > MOST_DECORATED {
        return;
    }
    for robot in robots.iter().filter(|robot| robot.kind.role() == Role::Troop && robot.kind != RobotKind::Mite) {
        let at = robot.position.during(clock.tick_fraction);
        let radius = robot.radius;
        let Some(beam) = beams.nearest(at) else { return };
        let on_beam = Vec2::from(beam.closest_point(at));
        let (away, distance) = (at - on_beam).normalize_and_length();
        let tip = at + away * radius * (6.5 - distance / 60.0).max(2.6);

        let row = |middle: Vec2, radii_each_side: f32, strength: f32| {
            let across = away.perp() * radius * radii_each_side;
            let paint = Tone::Void.at(strength);
            [(middle + across, paint), (middle - across, paint)]
        };
        sketch.on(Layer::Floor).strip([row(at, 1.25, 0.7), row(tip, 1.7, 0.0)]);
    }
}

/// Four brackets snap shut on a newly marked robot, and shrink to dots as the mark runs out.
fn draw_brackets(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    const SNAP_SECONDS: f32 = 0.12;
    let Snapshot { tuning, robots, .. } = &*snapshot;
    let pen = sketch.on(Layer::Air);
    // A marked mite only turns gold, which keeps a horde calm.
    for robot in
        robots.iter().filter(|robot| robot.mark.is_running() && robot.kind != RobotKind::Mite).take(MOST_DECORATED)
    {
        let at = robot.position.during(clock.tick_fraction);
        let radius = robot.radius;
        let seconds_left = robot.mark.seconds_left();
        let seconds_marked = (tuning.mark.seconds - seconds_left).abs();
        let half_side = radius * (2.5 - 0.85 * ease_out(seconds_marked / SNAP_SECONDS));
        let length = radius * (0.25 + 0.45 * seconds_left.min(1.0));
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            for axis in [Vec2::X, Vec2::Y] {
                pen.line(at + corner * (half_side + axis), at + corner * (half_side - axis * length), 2.2, Tone::Gold);
            }
        }
    }
}
