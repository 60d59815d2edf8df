//! Where robots enter: never onto a hero or into a kill zone.

use std::f32::consts::{PI, TAU};

use bevy_ecs::system::SystemParam;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{boss::Armoured, kinds};
use crate::{
    config::campaign::{Pack, Side},
    model::Role,
    rules::{bodies::Serials, laser::Laser, prelude::*},
    snapshot::{Event, RobotId},
};

pub(super) fn plugin(app: &mut App) {
    app.track_resource::<Rng>();
}

/// The rules' only source of chance. This generator gives the same numbers on every platform.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

/// The nearest place to `at` where this kind can stand.
pub(crate) fn standing_place(kind: RobotKind, at: Vec2, tuning: &Tuning) -> Vec2 {
    if kind.role() == Role::HubBoss { Vec2::ZERO } else { tuning.arena.on_floor(at, tuning.body(kind).radius) }
}

pub(crate) fn spawn_robot(commands: &mut Commands, kind: RobotKind, at: Vec2, serial: Serial, tuning: &Tuning) {
    let guard = match kind.role() {
        Role::Troop => Guard::None,
        Role::Boss | Role::Part => Guard::Armour,
        Role::HubBoss => Guard::Total,
    };
    let body = (Robot { kind }, serial, Position::at(at), Health::new(tuning.body(kind).health, guard));
    kinds::spawn(commands, kind, body).insert_if(Armoured, || guard != Guard::None);
}

#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    tuning: Res<'w, Tuning>,
    laser: Res<'w, Laser>,
    beams: Res<'w, Beams>,
    heroes: Heroes<'w, 's, &'static Position>,
    rng: ResMut<'w, Rng>,
    serials: ResMut<'w, Serials>,
    event_log: ResMut<'w, EventLog>,
}

impl Spawner<'_, '_> {
    pub fn announce(&mut self, kind: RobotKind, at: Vec2) {
        let arrival =
            Arrival { kind, warning: Countdown::new(self.tuning.spawn.warning_seconds), seconds_blocked: 0.0 };
        self.commands.spawn((arrival, Position::at(standing_place(kind, at, &self.tuning)), self.serials.next()));
    }

    /// Announces a pack near the wall, laid out in a sunflower's spiral.
    pub fn announce_pack(&mut self, pack: Pack) {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        const PACKING: f32 = 0.6;
        let spread = |index: u32| self.tuning.crowd.spacing * PACKING * (index as f32).sqrt();
        let offsets: Vec<_> =
            (0..pack.count).map(|index| Vec2::from_angle(GOLDEN_ANGLE * index as f32) * spread(index)).collect();
        let middle = self.entrance(pack.from, self.tuning.spawn.hero_distance + spread(pack.count));
        for offset in offsets {
            self.announce(pack.robot, middle + offset);
        }
    }

    /// Lands a robot at once on a random spot, and returns whether that spot was free.
    pub fn drop_anywhere(&mut self, kind: RobotKind) -> bool {
        let radius = self.tuning.body(kind).radius;
        let inner = self.tuning.arena.hub_radius + radius;
        let outer = self.tuning.arena.radius - radius;
        let at = Vec2::from_angle(self.rng.0.random_range(0.0..TAU))
            * self.rng.0.random_range(inner * inner..=outer * outer).sqrt();
        self.land(kind, self.tuning.arena.on_floor(at, radius))
    }

    /// Lands a robot if the spot is free, and returns whether it was.
    pub fn land(&mut self, kind: RobotKind, at: Vec2) -> bool {
        let tuning = &self.tuning;
        let clearance = tuning.body(kind).radius + tuning.hero.radius + tuning.spawn.hero_clearance;
        let is_on_hero = self.is_hero_within(clearance, at);
        let is_in_beam = self.beams.distance(at) <= tuning.laser.kill_radius;
        let is_free = match kind.role() {
            Role::Troop => !is_on_hero && !is_in_beam,
            Role::Boss | Role::Part => !is_on_hero,
            Role::HubBoss => true,
        };
        if is_free {
            let serial = self.serials.next();
            spawn_robot(&mut self.commands, kind, at, serial, tuning);
            self.event_log.add(Event::Spawn { robot: RobotId(serial), kind, position: at.into() });
        }
        is_free
    }

    fn is_hero_within(&self, distance: f32, spot: Vec2) -> bool {
        self.heroes.iter().any(|(_, hero)| spot.distance(hero.now) < distance)
    }

    /// A spot near the wall on the given side of the first arm, moved on round until it is
    /// `distance` from every hero; failing that, the one across the hub from them.
    fn entrance(&mut self, side: Side, distance: f32) -> Vec2 {
        const STEPS: u32 = 36;
        let radius = (self.tuning.arena.radius - self.tuning.spawn.wall_margin).max(self.tuning.arena.hub_radius);
        let ahead = match side {
            Side::Anywhere => self.tuning.spawn.lead_degrees.to_radians()..TAU,
            Side::Ahead => 0.6 * PI..1.2 * PI,
            Side::Behind => -0.3 * PI..0.0,
        };
        let arm = self.laser.arms[0];
        let drawn = self.rng.0.random_range(ahead);
        let mut spots = (0..STEPS).map(|step| arm.ahead(drawn + TAU * step as f32 / STEPS as f32, radius) - arm.pivot);
        let towards_heroes: Vec2 = self.heroes.iter().map(|(_, hero)| hero.now).sum();
        let across = -towards_heroes.normalize_or(Vec2::X) * radius;
        spots.find(|&spot| !self.is_hero_within(distance, spot)).unwrap_or(across)
    }
}
