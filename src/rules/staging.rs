//! Setting a scene by hand, between two ticks. This is the one place where state is written from outside
//! the rule that owns it.

use super::{
    hero::{Charge, Lives},
    laser::Laser,
    prelude::*,
    robots::Held,
    upgrades::set_level,
    world::RulesWorld,
};
use crate::model::Upgrade;

impl RulesWorld {
    pub fn place_hero(&mut self, at: Vec2) {
        let tuning = self.world.resource::<Tuning>();
        let place = Position::at(tuning.arena.on_floor(at, tuning.hero.radius));
        self.hero().insert((place, Movement::default()));
    }

    pub fn full_shield(&self) -> f32 {
        self.world.resource::<Tuning>().hero.shield
    }

    pub fn set_shield(&mut self, points: f32) {
        set_health(self.hero(), points);
    }

    pub fn set_charge(&mut self, charge: f32) {
        self.hero().insert(Charge(charge));
    }

    pub fn set_lives(&mut self, lives: u32) {
        self.hero().insert(Lives(lives));
    }

    pub fn point_laser(&mut self, radians: f64) {
        self.world.resource_scope(|world, mut laser: Mut<Laser>| {
            laser.point_at(radians, world.resource());
            if laser.power.is_lit() {
                *world.resource_mut() = Beams::at_rest(&laser.arms);
            }
        });
    }

    pub fn set_upgrade(&mut self, upgrade: Upgrade, level: u32) {
        set_level(&mut self.world, upgrade, level);
    }

    /// These three give `None` if there is no such robot.
    pub fn set_robot_health(&mut self, robot: Serial, points: f32) -> Option<()> {
        self.body::<Robot>(robot).map(|robot| set_health(robot, points))
    }

    pub fn set_mark(&mut self, robot: Serial, seconds: f32) -> Option<()> {
        let mut mark = Mark::default();
        mark.renew_for(seconds);
        self.body::<Robot>(robot).map(|mut robot| _ = robot.insert(mark))
    }

    pub fn hold_robot(&mut self, robot: Serial, is_held: bool) -> Option<()> {
        let mut robot = self.body::<Robot>(robot)?;
        let still = (Position::at(robot.get::<Position>()?.now), Movement::default());
        if is_held {
            robot.insert((Held, still))
        } else {
            robot.remove::<Held>().insert(still)
        };
        Some(())
    }

    fn hero(&mut self) -> EntityWorldMut<'_> {
        self.body::<Hero>(Serial::HERO).expect("a run always has its hero")
    }

    fn body<Kind: Component>(&mut self, serial: Serial) -> Option<EntityWorldMut<'_>> {
        let mut bodies = self.world.query_filtered::<(Entity, &Serial), With<Kind>>();
        let (entity, _) = bodies.iter(&self.world).find(|(_, own)| **own == serial)?;
        Some(self.world.entity_mut(entity))
    }
}

fn set_health(mut body: EntityWorldMut, points: f32) {
    let guard = body.get::<Health>().map_or(Guard::None, Health::guard);
    body.insert(Health::new(points, guard));
}
