//! Setting a scene by hand, between two ticks. A seat that is named here must be one of the run's.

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
    pub fn place_hero(&mut self, seat: Seat, at: Vec2) {
        let tuning = self.tuning();
        let place = Position::at(self.world.resource::<Deck>().free_place(at, tuning.hero.radius, &tuning.arena));
        self.hero_mut(seat).insert((place, Movement::default()));
    }

    pub fn set_shield(&mut self, seat: Seat, points: f32) {
        set_health(self.hero_mut(seat), points);
    }

    pub fn set_charge(&mut self, charge: f32) {
        self.world.insert_resource(Charge(charge));
    }

    pub fn set_lives(&mut self, lives: u32) {
        self.world.insert_resource(Lives(lives));
    }

    pub fn point_laser(&mut self, radians: f64) {
        self.world.resource_scope(|world, mut laser: Mut<Laser>| {
            laser.point_at(radians, world.resource());
            if laser.power.is_lit() {
                world.insert_resource(Beams::at_rest(&laser.arms, world.resource(), world.resource()));
            }
        });
    }

    pub fn set_upgrade(&mut self, seat: Seat, upgrade: Upgrade, level: u32) {
        let hero = self.hero_mut(seat).id();
        set_level(&mut self.world, hero, upgrade, level);
    }

    /// Gives `None` if there is no such robot.
    pub fn set_robot_health(&mut self, robot: Serial, points: f32) -> Option<()> {
        set_health(self.robot_mut(robot)?, points);
        Some(())
    }

    /// Gives `None` if there is no such robot.
    pub fn set_mark(&mut self, robot: Serial, seconds: f32) -> Option<()> {
        let mut mark = Mark::default();
        mark.renew(Seat::FIRST, seconds);
        self.robot_mut(robot)?.insert(mark);
        Some(())
    }

    /// Gives `None` if there is no such robot.
    pub fn hold_robot(&mut self, robot: Serial, is_held: bool) -> Option<()> {
        let mut robot = self.robot_mut(robot)?;
        let place = Position::at(robot.get::<Position>()?.now);
        robot.insert((place, Movement::default()));
        if is_held {
            robot.insert(Held);
        } else {
            robot.remove::<Held>();
        }
        Some(())
    }

    fn robot_mut(&mut self, serial: Serial) -> Option<EntityWorldMut<'_>> {
        let mut robots = self.world.query_filtered::<(Entity, &Serial), With<Robot>>();
        let (entity, _) = robots.iter(&self.world).find(|&(_, &own)| own == serial)?;
        Some(self.world.entity_mut(entity))
    }
}

fn set_health(mut body: EntityWorldMut, points: f32) {
    let guard = body.get::<Health>().map_or(Guard::None, Health::guard);
    body.insert(Health::new(points, guard));
}
