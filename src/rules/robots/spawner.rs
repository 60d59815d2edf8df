//! Where robots enter: never onto a hero or into a kill zone.

use std::f32::consts::{PI, TAU};

use bevy_ecs::system::SystemParam;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    boss::{Armoured, Boss, Part},
    kinds,
};
use crate::{
    config::campaign::{Formation, Pack, Side},
    model::{Role, formation},
    rules::{bodies::Serials, events::PartRaised, laser::Laser, prelude::*},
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

/// The nearest place to `at` where this robot can stand.
pub(crate) fn standing_place(robot: Robot, at: Vec2, deck: &Deck, tuning: &Tuning) -> Vec2 {
    match robot.kind.role() {
        Role::HubBoss => Vec2::ZERO,
        _ => deck.free_place(at, robot.hull(tuning).radius, &tuning.arena),
    }
}

pub(crate) fn spawn_robot<'a>(
    commands: &'a mut Commands,
    robot: Robot,
    at: Vec2,
    serial: Serial,
    tuning: &Tuning,
) -> EntityCommands<'a> {
    let role = robot.kind.role();
    let guard = if role == Role::Troop { Guard::None } else { Guard::Total };
    let body = (robot, serial, Position::at(at), Health::new(robot.body(tuning).health, guard));
    let mut entity = kinds::spawn(commands, robot.kind, body);
    entity.insert_if(Armoured, || role != Role::Troop).insert_if(Boss::default(), || role.is_boss());
    entity
}

#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    tuning: Res<'w, Tuning>,
    laser: Res<'w, Laser>,
    beams: Res<'w, Beams>,
    deck: Res<'w, Deck>,
    heroes: Heroes<'w, 's, &'static Position>,
    rng: ResMut<'w, Rng>,
    serials: ResMut<'w, Serials>,
    event_log: ResMut<'w, EventLog>,
}

impl Spawner<'_, '_> {
    pub fn announce(&mut self, robot: Robot, at: Vec2) {
        let warning = Countdown::new(self.tuning.spawn.warning_seconds);
        let place = Position::at(standing_place(robot, at, &self.deck, &self.tuning));
        self.commands.spawn((Arrival { robot, warning, seconds_blocked: 0.0 }, place, self.serials.next()));
    }

    pub fn announce_pack(&mut self, pack: Pack) {
        let Pack { count, from, .. } = pack;
        let place = pack.place(&self.tuning);
        let distance = self.tuning.spawn.hero_distance + formation::blob_radius(count, &self.tuning);
        let place = place.unwrap_or_else(|| match pack.formation {
            Formation::Blob | Formation::Line => self.entrance(from, distance),
            Formation::Wall => self.wall_direction(from),
            Formation::Ring | Formation::Pincer => self.any_hero(),
        });
        for at in pack.spots(place, &self.tuning) {
            self.announce(Robot { kind: pack.robot, variant: pack.variant }, at);
        }
    }

    /// A part comes out of its boss, so it needs no warning of its own.
    pub fn raise_part(&mut self, &PartRaised { kind, at, place }: &PartRaised) {
        let robot = Robot::plain(kind);
        let at = standing_place(robot, at, &self.deck, &self.tuning);
        let serial = self.serials.next();
        spawn_robot(&mut self.commands, robot, at, serial, &self.tuning).insert(Part(place));
        self.event_log.add(Event::Spawn { robot: RobotId(serial), kind, position: at.into() });
    }

    /// Lands a robot at once on a random spot, and returns whether that spot was free.
    pub fn drop_anywhere(&mut self, robot: Robot) -> bool {
        let radius = robot.hull(&self.tuning).radius;
        let inner = self.tuning.arena.hub_radius + radius;
        let outer = self.tuning.arena.radius - radius;
        let at = Vec2::from_angle(self.rng.0.random_range(0.0..TAU))
            * self.rng.0.random_range(inner * inner..=outer * outer).sqrt();
        self.land(robot, self.tuning.arena.on_floor(at, radius))
    }

    /// Lands a robot if the spot is free, and returns whether it was.
    pub fn land(&mut self, robot: Robot, at: Vec2) -> bool {
        let tuning = &self.tuning;
        let kind = robot.kind;
        let clearance = robot.body(tuning).radius + tuning.hero.radius + tuning.spawn.hero_clearance;
        let is_on_hero = self.is_hero_within(clearance, at);
        let is_in_beam = self.beams.distance(at) <= tuning.laser.kill_radius;
        let is_free = match kind.role() {
            Role::Troop => !is_on_hero && !is_in_beam,
            Role::Boss | Role::Part => !is_on_hero,
            Role::HubBoss => true,
        };
        if is_free {
            let serial = self.serials.next();
            spawn_robot(&mut self.commands, robot, at, serial, tuning);
            self.event_log.add(Event::Spawn { robot: RobotId(serial), kind, position: at.into() });
        }
        is_free
    }

    fn is_hero_within(&self, distance: f32, spot: Vec2) -> bool {
        self.heroes.iter().any(|(_, hero)| spot.distance(hero.now) < distance)
    }

    fn any_hero(&mut self) -> Vec2 {
        let count = self.heroes.iter().count().max(1) as u32;
        let drawn = self.heroes.iter().nth(self.rng.0.random_range(0..count) as usize);
        drawn.map_or(Vec2::ZERO, |(_, hero)| hero.now)
    }

    /// A spot near the wall on the given side of the first arm, moved on round until it is
    /// `distance` from every hero; failing that, the one across the hub from them.
    fn entrance(&mut self, side: Side, distance: f32) -> Vec2 {
        let radius = formation::entrance_radius(&self.tuning);
        let mut spots = self.directions(side).map(|direction| direction * radius);
        spots.find(|&spot| !self.is_hero_within(distance, spot)).unwrap_or(self.away_from_heroes() * radius)
    }

    /// As [`Self::entrance`], for a rank that runs out from the hub in the direction that this gives.
    fn wall_direction(&mut self, side: Side) -> Vec2 {
        let mut directions = self.directions(side);
        let is_clear = |direction: &Vec2| {
            let rank = Straight::segment(*direction * self.tuning.vent.radius, *direction * self.tuning.arena.radius);
            self.heroes.iter().all(|(_, hero)| rank.distance(hero.now) >= self.tuning.spawn.hero_distance)
        };
        directions.find(is_clear).unwrap_or(self.away_from_heroes())
    }

    /// Directions all round the hub, from one that is drawn on the given side of the first arm.
    fn directions(&mut self, side: Side) -> impl Iterator<Item = Vec2> + use<> {
        const STEPS: u32 = 36;
        let ahead = match side {
            Side::Anywhere => self.tuning.spawn.lead_degrees.to_radians()..TAU,
            Side::Ahead => 0.6 * PI..1.2 * PI,
            Side::Behind => -0.3 * PI..0.0,
        };
        let arm = self.laser.arms[0];
        let drawn = self.rng.0.random_range(ahead);
        (0..STEPS).map(move |step| arm.ahead(drawn + TAU * step as f32 / STEPS as f32, 1.0) - arm.pivot)
    }

    fn away_from_heroes(&self) -> Vec2 {
        let towards_heroes: Vec2 = self.heroes.iter().map(|(_, hero)| hero.now).sum();
        -towards_heroes.normalize_or(Vec2::X)
    }
}
