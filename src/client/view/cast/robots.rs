//! The robots' bodies, their shadows and their marks.

use bevy::platform::collections::{HashMap, HashSet};

use crate::{
    client::view::{
        effects::{Particle, Particles},
        prelude::*,
    },
    model::{Role, Serial},
    snapshot::RobotSnapshot,
};

const FLASH_SECONDS: f32 = 0.05;
/// Past this many robots, shadows and brackets would only be clutter.
const MOST_ADORNED: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Looks>()
        .add_systems(Update, (draw_robots, draw_brackets, smoulder).chain().in_set(Draw::Robots))
        .add_systems(Update, cast_shadows.in_set(Draw::Robots).run_if(resource_equals(Detail::High)))
        // A new run uses the same serials again.
        .add_observer(|_: On<SceneCut>, mut looks: ResMut<Looks>| looks.0.clear());
}

#[derive(Resource, Default)]
struct Looks(HashMap<Serial, Look>);

/// What the picture remembers about a robot from frame to frame.
struct Look {
    facing: Vec2,
    /// How far it is through its animation.
    cycles: f32,
    health: f32,
    age: f32,
    seconds_since_hit: f32,
}

impl Look {
    /// A robot that is there as the scene is cut does not make its entrance again.
    fn new(robot: &RobotSnapshot, is_cut: bool) -> Self {
        let at = robot.position.now;
        Self {
            facing: -at.normalize_or(Vec2::NEG_X),
            cycles: at.x.abs(),
            health: robot.health,
            age: if is_cut { 1.0 } else { 0.0 },
            seconds_since_hit: 1.0,
        }
    }

    fn follow(&mut self, robot: &RobotSnapshot, snapshot: &Snapshot, clock: &Clock) {
        /// A robot walks this far in one turn of its animation.
        const STRIDE: f32 = 70.0;
        let velocity =
            if clock.is_running { robot.position.stride() / snapshot.tuning.tick_seconds() } else { Vec2::ZERO };
        let heading = match robot.kind {
            _ if robot.plate.is_some() => -robot.position.now,
            _ if robot.kind.role() == Role::HubBoss => self.facing + 0.03 * self.facing.perp(),
            RobotKind::Sniper => {
                let line = snapshot
                    .beams
                    .warnings
                    .iter()
                    .map(|warning| warning.line)
                    .find(|line| Vec2::from(line.start()) == robot.position.now);
                line.map_or(velocity, |line| Vec2::from(line.end()) - robot.position.now)
            }
            _ => velocity,
        };
        self.facing =
            self.facing.lerp(heading.normalize_or(self.facing), (12.0 * clock.delta).min(1.0)).normalize_or(Vec2::X);
        self.cycles = (self.cycles + (0.7 + velocity.length() / STRIDE) * clock.delta).fract();
        // A boss is large, so it flashes fewer than three times a second.
        let may_flash = !robot.kind.role().is_boss() || self.seconds_since_hit > 0.4;
        let was_hit = robot.health < self.health && robot.burn == 0.0 && !snapshot.wave.is_overtime && may_flash;
        self.seconds_since_hit = if was_hit { 0.0 } else { self.seconds_since_hit + clock.delta };
        (self.health, self.age) = (robot.health, self.age + clock.delta);
    }
}

/// In a crowd of thousands, most robots lie under others, so only one is drawn for each small square.
fn on_top(robots: &[RobotSnapshot]) -> Vec<&RobotSnapshot> {
    const CROWD: usize = 500;
    const SQUARE: f32 = 28.0;
    let mut taken = HashSet::new();
    let is_drawn = |robot: &&RobotSnapshot| {
        robots.len() <= CROWD || taken.insert((robot.position.now / SQUARE).floor().as_ivec2())
    };
    let mut drawn: Vec<_> = robots.iter().filter(is_drawn).collect();
    // Each kind's sprites then come together, and are drawn in one batch.
    drawn.sort_by_key(|robot| robot.kind as u8);
    drawn
}

fn draw_robots(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    settings: Res<Settings>,
    mut looks: ResMut<Looks>,
    mut stamps: ResMut<Stamps>,
    mut particles: ResMut<Particles>,
) {
    let (mut before, drawn) = (std::mem::take(&mut looks.0), on_top(&snapshot.robots));
    let crowding = (drawn.len() as f32 / 100.0).max(1.0);
    for robot in drawn {
        let mut look = before.remove(&robot.serial).unwrap_or_else(|| Look::new(robot, !clock.is_running));
        look.follow(robot, &snapshot, &clock);
        let variant = match robot.mark.is_running() {
            _ if look.seconds_since_hit < FLASH_SECONDS && !settings.reduced_flashes => SpriteVariant::White,
            true => SpriteVariant::Gold,
            false => SpriteVariant::Plain,
        };
        // A boss drops in from above.
        let scale = if robot.kind.role().is_boss() { 2.4 - 1.4 * ease_out(look.age / 0.5) } else { 1.0 };
        let (radius, at) = (snapshot.tuning.body(robot.kind).radius, robot.position.during(clock.tick_fraction));
        let depth = if robot.kind.role() == Role::HubBoss || scale > 1.0 { Depth::HubBoss } else { Depth::Robots };
        stamps.put(
            sheets.named(robot.kind.name()).pose(radius * scale, variant, look.cycles),
            depth.facing(at, look.facing.to_angle()),
        );
        if robot.burn > 0.0 {
            let count = particles.due(90.0 * robot.burn / crowding, clock.delta);
            particles.sparks(at, count, 220.0, Tone::White);
        }
        looks.0.insert(robot.serial, look);
    }
}

/// Each falls away from the nearest beam, and is longer the nearer that is.
fn cast_shadows(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let Snapshot { tuning, beams, robots, .. } = &*snapshot;
    for robot in robots.iter().filter(|robot| robots.len() <= MOST_ADORNED && robot.kind.role() != Role::HubBoss) {
        let (at, radius) = (robot.position.during(clock.tick_fraction), tuning.body(robot.kind).radius);
        let (away, distance) = (at - Vec2::from(beams.nearest(at).closest_point(at))).normalize_and_length();
        let reach = away * radius * (6.5 - distance / 60.0).max(2.6);
        let rows = [(at, 1.25, 0.7), (at + reach, 1.7, 0.0)];
        sketch.on(Layer::Floor).strip(rows.map(|(middle, half, strength)| {
            [half, -half].map(|side| (middle + away.perp() * radius * side, Tone::Void.at(strength)))
        }));
    }
}

/// They snap shut on a new mark, and shrink to dots as it runs out.
fn draw_brackets(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    const SNAP_SECONDS: f32 = 0.12;
    let (Snapshot { tuning, robots, .. }, pen) = (&*snapshot, sketch.on(Layer::Air));
    for robot in robots.iter().filter(|robot| robot.mark.is_running()).take(MOST_ADORNED) {
        let (at, radius, left) =
            (robot.position.during(clock.tick_fraction), tuning.body(robot.kind).radius, robot.mark.seconds_left());
        let half = radius * (2.5 - 0.85 * ease_out((tuning.mark.seconds - left) / SNAP_SECONDS));
        let arm = radius * (0.25 + 0.45 * left.min(1.0));
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            for along in [Vec2::X, Vec2::Y] {
                pen.line(at + corner * (half + along), at + corner * (half - along * arm), 2.2, Tone::Gold);
            }
        }
    }
}

/// In overtime the robots are seen to burn out.
fn smoulder(snapshot: Res<Snapshot>, clock: Res<Clock>, mut particles: ResMut<Particles>) {
    const MOST: usize = 20;
    for robot in snapshot.robots.iter().take(MOST).filter(|_| snapshot.wave.is_overtime) {
        for _ in 0..particles.due(40.0, clock.delta) {
            let velocity = particles.scatter(320.0);
            particles.add(Particle::spark(robot.position.now, velocity, Tone::Violet));
        }
    }
}
