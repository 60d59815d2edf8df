//! Puts each boss together from its sprites. Every weak point is a violet slit while shut, and a white orb while open.

use bevy::platform::collections::HashMap;

use super::damage::draw_damage;
use crate::{
    client::{art::Pictures, view::prelude::*},
    model::{Role, Serial},
    snapshot::{BossSnapshot, RobotSnapshot, Stance},
};

/// A walker drops onto the deck in this long, and a boss in the hub rises out of it in twice that.
const DROP_SECONDS: f32 = 0.6;
/// The length of the glass in a mirror's sprite, in the radii that the sprite is drawn for.
const MIRROR_RADII: f32 = 4.66;

/// What the picture remembers about each body from frame to frame.
#[derive(Resource, Default)]
pub(super) struct Poses(HashMap<Serial, Pose>);

#[derive(Clone, Copy)]
struct Pose {
    facing: Vec2,
    /// How far the body is through its walk cycle, from 0 to 1.
    cycles: f32,
    /// How far its boss has opened, from 0 to 1.
    openness: f32,
}

/// One boss, and all that it takes to draw it in this frame.
struct Painter<'a> {
    boss: &'a BossSnapshot,
    snapshot: &'a Snapshot,
    clock: &'a Clock,
    sheets: &'a SpriteSheets,
    pictures: &'a Pictures,
    stamps: &'a mut Stamps,
    may_flash: bool,
}

pub(super) fn draw_bosses(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    pictures: Res<Pictures>,
    settings: Res<Settings>,
    mut poses: ResMut<Poses>,
    mut stamps: ResMut<Stamps>,
    mut sketch: ResMut<Sketch>,
) {
    // Only the poses of the bodies that are drawn are put back, so those of the dead are forgotten.
    let mut before = std::mem::take(&mut poses.0);
    for boss in &snapshot.bosses {
        let mut painter = Painter {
            boss,
            snapshot: &snapshot,
            clock: &clock,
            sheets: &sheets,
            pictures: &pictures,
            stamps: &mut stamps,
            may_flash: !settings.reduced_flashes,
        };
        if boss.kind == RobotKind::Crown {
            let ring_radius = snapshot.tuning.robots.mirror.ring_radius;
            sketch.on(Layer::Floor).ring(Vec2::ZERO, ring_radius + 10.0, 9.0, Tone::Void.at(0.8));
            sketch.on(Layer::Floor).ring(Vec2::ZERO, ring_radius + 10.0, 2.5, Tone::Violet.at(0.6));
        }
        // The parts come later in the list than their boss, and lie under it.
        for body in snapshot.robots.iter().rev().filter(|robot| robot.kind.boss() == Some(boss.kind)) {
            let pose = painter.move_on(body, before.remove(&body.serial));
            painter.draw(body, pose);
            poses.0.insert(body.serial, pose);
        }
    }
}

impl Painter<'_> {
    fn place_of(&self, body: &RobotSnapshot) -> Vec2 {
        body.position.during(self.clock.tick_fraction)
    }

    fn move_on(&self, body: &RobotSnapshot, before: Option<Pose>) -> Pose {
        /// A walker covers this distance in one cycle.
        const STRIDE: f32 = 110.0;
        let at = body.position.now;
        let to_hero = self.snapshot.own_hero().position.now - at;
        let velocity = if self.clock.is_running {
            body.position.stride() / self.snapshot.tuning.tick_seconds()
        } else {
            Vec2::ZERO
        };
        let heading = match body.kind {
            RobotKind::Serpent | RobotKind::Link => velocity,
            RobotKind::Leg => self.snapshot.body_of(self.boss).map_or(Vec2::X, |strider| at - strider.position.now),
            RobotKind::Mirror => Vec2::from_angle(body.plate.map_or(0.0, |plate| plate.tilt)).rotate(-at),
            RobotKind::Mason => -at,
            _ => to_hero,
        };
        let is_open = if self.boss.stance == Stance::Open { 1.0 } else { 0.0 };
        let Some(mut pose) = before else {
            return Pose {
                facing: heading.normalize_or(to_hero.normalize_or(Vec2::X)),
                cycles: 0.0,
                openness: is_open,
            };
        };
        let agility = if body.kind.role() == Role::Part { 30.0 } else { 6.0 };
        pose.facing = pose.facing.rotate_towards(heading.normalize_or(pose.facing), agility * self.clock.delta);
        pose.cycles = (pose.cycles + (0.5 + velocity.length() / STRIDE) * self.clock.delta).fract();
        pose.openness.smooth_nudge(&is_open, 12.0, self.clock.delta);
        pose
    }

    /// How far its entrance has got, from 0 to 1, if that takes `seconds`.
    fn arrival(&self, seconds: f32) -> f32 {
        if self.boss.stance == Stance::Entering { ease_out(self.boss.seconds / seconds) } else { 1.0 }
    }

    fn draw(&mut self, body: &RobotSnapshot, pose: Pose) {
        let at = self.place_of(body);
        let is_in_hub = body.kind.role() == Role::HubBoss;
        let scale = if is_in_hub {
            0.3.lerp(1.0, self.arrival(2.0 * DROP_SECONDS))
        } else {
            2.4.lerp(1.0, self.arrival(DROP_SECONDS))
        };
        // A boss that is still in the air lies under the hazards, which it must not hide.
        let depth = if is_in_hub || scale > 1.05 { Depth::HubBoss } else { Depth::Bosses };
        let radians = match body.kind {
            RobotKind::Warden => 0.25 * self.clock.seconds,
            RobotKind::Crown => 0.0,
            _ => pose.facing.to_angle(),
        };
        // All that follows is measured in the radius of the hull, so a boss that is tuned larger is drawn larger.
        let radius = match body.kind {
            // A mirror's glass is as long as what reflects.
            RobotKind::Mirror => self.snapshot.tuning.robots.mirror.length / MIRROR_RADII,
            _ => body.radius,
        };
        let frame = depth.facing(at, radians).with_scale(Vec3::new(radius * scale, radius * scale, 1.0));

        match body.kind {
            RobotKind::Leg => self.draw_thigh(body, depth),
            RobotKind::Link if self.is_last_link(body, pose) => self.attach("tail", Vec2::NEG_X * 1.6, 4.5, frame),
            _ => {}
        }
        let has_just_been_bitten = self.boss.stance == Stance::Reeling && self.boss.seconds < 0.08 && self.may_flash;
        let variant = match body.mark.is_running() {
            _ if has_just_been_bitten => SpriteVariant::White,
            true => SpriteVariant::Gold,
            false => SpriteVariant::Plain,
        };
        self.stamps.put_faded(
            self.sheets.robot(body.kind, 1.0, variant, pose.cycles),
            frame,
            2.0 * self.arrival(DROP_SECONDS),
        );

        if body.kind == RobotKind::Warden {
            self.draw_iris(pose.openness, frame);
        }
        if !matches!(body.kind, RobotKind::Leg | RobotKind::Mirror) {
            draw_damage(body, 1.0 - self.boss.health, frame, self.clock.seconds, self.pictures, self.stamps);
        }
        self.draw_weak_points(body, frame);
    }

    /// Puts a picture of this width on a body. The place and the width are in radii of its hull.
    fn attach(&mut self, name: &str, offset: Vec2, width: f32, frame: Transform) {
        let place = frame * Transform::from_translation(offset.extend(0.0));
        self.stamps.put(self.pictures.sprite(name, Vec2::splat(width)), place);
    }

    fn draw_weak_points(&mut self, body: &RobotSnapshot, frame: Transform) {
        let (sockets, width): (Vec<_>, f32) = match body.kind {
            RobotKind::Warden => (spokes(3, 0.0).map(|outward| outward * 1.3).collect(), 0.95),
            RobotKind::Crown => (vec![Vec2::NEG_Y * 1.4], 1.15),
            RobotKind::Serpent => (vec![Vec2::ZERO], 1.6),
            RobotKind::Mason => (vec![Vec2::ZERO], 1.1),
            RobotKind::Twins | RobotKind::Twin | RobotKind::Strider => (vec![Vec2::ZERO], 1.35),
            _ => return,
        };
        let is_open = match self.boss.kind {
            RobotKind::Twins => body.can_be_hurt,
            _ => self.boss.stance == Stance::Open,
        };
        let throb = if is_open { 1.3 + 0.12 * ops::sin(8.0 * self.clock.seconds) } else { 1.0 };
        for socket in sockets {
            self.attach(if is_open { "open" } else { "shut" }, socket, width * throb, frame);
        }
    }

    /// The leaves fly in one by one as the warden enters, and are lost one by one as it is hurt.
    fn draw_iris(&mut self, openness: f32, frame: Transform) {
        const LEAVES: u32 = 9;
        /// The leaves in the order in which they are lost.
        const WEAKEST: [usize; 4] = [1, 5, 7, 2];
        let lost = ((1.0 - self.boss.health) * (WEAKEST.len() + 1) as f32) as usize;
        for (leaf, outward) in spokes(LEAVES, 0.0).enumerate() {
            if WEAKEST.iter().take(lost).any(|&weak| weak == leaf) {
                continue;
            }
            let flown = self.arrival(0.8 + 0.17 * leaf as f32);
            let distance = 1.36.lerp(2.15, openness) + 5.0 * (1.0 - flown);
            let turn = Quat::from_rotation_z(outward.to_angle() - 0.6 * openness + 4.0 * (1.0 - flown));
            let place = frame * Transform::from_translation((outward * distance).extend(0.0)).with_rotation(turn);
            self.stamps.put_faded(self.pictures.sprite("blade", Vec2::splat(2.05)), place, flown);
        }
    }

    /// Two segments join a foot to the body. The knee bends further out the nearer the foot is.
    fn draw_thigh(&mut self, foot: &RobotSnapshot, depth: Depth) {
        /// The picture's joints are this fraction of its length apart.
        const JOINTS: f32 = 0.8;
        let Some(strider) = self.snapshot.body_of(self.boss) else { return };
        let ankle = self.place_of(foot);
        let hip = self.place_of(strider).move_towards(ankle, 0.8 * strider.radius);
        let (along, distance) = (ankle - hip).normalize_and_length();
        let length = 0.45 * self.snapshot.tuning.robots.leg.spread;
        let bend = (length * length - distance * distance / 4.0).max(0.0).sqrt();
        let knee = hip.midpoint(ankle) + along.perp() * bend;
        for [from, to] in [[hip, knee], [knee, ankle]] {
            let sprite = self.pictures.sprite("thigh", Vec2::new(from.distance(to) / JOINTS, 1.9 * foot.radius));
            self.stamps.put(sprite, depth.facing(from.midpoint(to), (to - from).to_angle()));
        }
    }

    fn is_last_link(&self, link: &RobotSnapshot, pose: Pose) -> bool {
        let spacing = self.snapshot.tuning.robots.link.spacing;
        let behind = link.position.now - pose.facing * spacing;
        let mut others = self.snapshot.robots.iter().filter(|other| other.kind == RobotKind::Link);
        others.all(|other| other.serial == link.serial || other.position.now.distance(behind) > 0.8 * spacing)
    }
}
