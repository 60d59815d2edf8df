//! How robots enter: announced first, and never onto the hero or into a kill zone.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use rand::RngExt;

use super::{
    beams::Beams,
    body::{Serials, on_floor},
    prelude::*,
    robots,
    run::Dice,
};
use crate::config::{
    campaign::{Pack, Side},
    roster::Role,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, land_arrivals.in_set(Step::Spawn));
}

/// Where a robot is about to appear.
#[derive(Component)]
pub(crate) struct Arrival {
    pub kind: RobotKind,
    pub warning: Countdown,
    seconds_blocked: f32,
}

#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    tuning: Res<'w, Tuning>,
    laser: Res<'w, Laser>,
    beams: Res<'w, Beams>,
    hero: Single<'w, 's, &'static Position, With<Hero>>,
    dice: ResMut<'w, Dice>,
    serials: ResMut<'w, Serials>,
}

impl Spawner<'_, '_> {
    pub fn announce(&mut self, kind: RobotKind, at: Vec2) {
        let arrival =
            Arrival { kind, warning: Countdown::new(self.tuning.spawn.warning_seconds), seconds_blocked: 0.0 };
        self.commands.spawn((
            arrival,
            Position::at(robots::standing_place(kind, at, &self.tuning)),
            self.serials.next(),
        ));
    }

    pub fn announce_alone(&mut self, kind: RobotKind) {
        self.announce_pack(Pack { robot: kind, count: 1, from: Side::Anywhere });
    }

    /// In a sunflower's spiral near the wall.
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

    /// Somewhere on the floor, at once. Does nothing if the spot that it draws is blocked.
    pub fn drop_anywhere(&mut self, kind: RobotKind) -> bool {
        let radius = self.tuning.body(kind).radius;
        let (inner, outer) = (self.tuning.arena.hub_radius + radius, self.tuning.arena.radius - radius);
        let at = Vec2::from_angle(self.dice.random_range(0.0..TAU))
            * self.dice.random_range(inner * inner..=outer * outer).sqrt();
        self.land(kind, on_floor(at, radius, &self.tuning))
    }

    /// Returns whether the spot was free.
    fn land(&mut self, kind: RobotKind, at: Vec2) -> bool {
        let tuning = &self.tuning;
        let is_on_hero =
            at.distance(self.hero.now) < tuning.body(kind).radius + tuning.hero.radius + tuning.spawn.hero_clearance;
        let is_in_beam = self.beams.distance(at) <= tuning.laser.kill_radius;
        let is_free = match kind.role() {
            Role::Troop => !is_on_hero && !is_in_beam,
            Role::Boss | Role::Part => !is_on_hero,
            Role::HubBoss => true,
        };
        if is_free {
            robots::spawn(&mut self.commands, kind, at, self.serials.next(), tuning);
        }
        is_free
    }

    /// A spot near the wall on the given side of the first arm, moved on round until it is
    /// `distance` from the hero; failing that, the furthest from the hero that there is.
    fn entrance(&mut self, side: Side, distance: f32) -> Vec2 {
        const STEPS: u32 = 36;
        let radius = (self.tuning.arena.radius - self.tuning.spawn.wall_margin).max(self.tuning.arena.hub_radius);
        let ahead = match side {
            Side::Anywhere => self.tuning.spawn.lead_degrees.to_radians()..TAU,
            Side::Ahead => 0.6 * PI..1.2 * PI,
            Side::Behind => -0.3 * PI..0.0,
        };
        let arm = self.laser.arms[0];
        let drawn = self.dice.random_range(ahead);
        let mut spots = (0..STEPS).map(|step| arm.ahead(drawn + TAU * step as f32 / STEPS as f32, radius) - arm.pivot);
        let hero = self.hero.now;
        spots.find(|spot| spot.distance(hero) >= distance).unwrap_or(-hero.normalize_or(Vec2::X) * radius)
    }
}

pub(super) fn land_arrivals(
    tuning: Res<Tuning>,
    mut arrivals: Query<(Entity, &Serial, &Position, &mut Arrival)>,
    mut spawner: Spawner,
    mut cues: MessageWriter<Cue>,
    mut due: Local<Vec<(Serial, Entity)>>,
) {
    for (entity, &serial, _, mut arrival) in &mut arrivals {
        arrival.warning.tick(&tuning);
        if !arrival.warning.is_running() {
            due.push((serial, entity));
        }
    }
    due.sort_unstable();
    let mut due = arrivals.iter_many_mut(due.drain(..).map(|(_, entity)| entity));
    while let Some((entity, _, &Position { now: at, .. }, mut arrival)) = due.fetch_next() {
        let kind = arrival.kind;
        if spawner.land(kind, at) {
            cues.write(Cue::Arrived { kind, at });
        } else if arrival.seconds_blocked < tuning.spawn.patience_seconds {
            arrival.seconds_blocked += tuning.tick_seconds();
            continue;
        } else {
            spawner.announce_alone(kind);
        }
        spawner.commands.entity(entity).despawn();
    }
}
