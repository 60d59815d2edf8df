//! What a shot, or a mine's burst, does to the robots: it marks more than it hurts, and is spent on only a few.

use bevy_ecs::system::SystemParam;

use crate::{
    geometry::Bounds,
    model::{Cover, Role, Zone},
    rules::prelude::*,
};

#[derive(SystemParam)]
pub(super) struct Striker<'w, 's> {
    tuning: Res<'w, Tuning>,
    beams: Res<'w, Beams>,
    deck: Res<'w, Deck>,
    robots: Query<'w, 's, StruckParts>,
    event_log: ResMut<'w, EventLog>,
    pub cues: MessageWriter<'w, Cue>,
}

type StruckParts = (
    Entity,
    &'static Robot,
    &'static Serial,
    &'static Position,
    &'static mut Health,
    &'static mut Mark,
    &'static mut Movement,
);

/// A robot that a shot would reach if nothing spent it.
pub(super) struct Hit {
    entity: Entity,
    serial: Serial,
    pub radius: f32,
    pub at: Vec2,
    pub zone: Zone,
    /// The distance from the muzzle.
    pub range: f32,
    /// A robot that is marked already has nothing to gain from another hit.
    pub is_worthwhile: bool,
}

impl Striker<'_, '_> {
    /// The robots in the way of `shot`, nearest first.
    pub fn hits(&self, loadout: &Loadout, shot: &Straight) -> Vec<Hit> {
        let bounds = Bounds::around(shot, loadout.cannon.zones().reach());
        let mut hits = Vec::new();
        for (entity, robot, &serial, &Position { now: at, .. }, health, mark, _) in &self.robots {
            let radius = robot.body(&self.tuning).radius;
            if !health.can_be_hurt() || !bounds.is_near(at, radius) {
                continue;
            }
            let zone = loadout.grade(shot, at, radius, Cover { beams: &self.beams.now, deck: &self.deck });
            if zone != Zone::Clear {
                let is_worthwhile = !mark.is_set();
                let range = at.distance(shot.start().into());
                hits.push(Hit { entity, serial, radius, at, zone, range, is_worthwhile });
            }
        }
        hits.sort_unstable_by(|a, b| a.range.total_cmp(&b.range).then(a.serial.cmp(&b.serial)));
        hits
    }

    /// Strikes along each leg of a flight until the shot is spent. Gives the part of the first leg that was flown.
    pub fn shoot(&mut self, seat: Seat, loadout: &Loadout, legs: &[Straight], mut pierce: u32) -> Straight {
        let mut first = None;
        for &leg in legs {
            let shot = self.strike(seat, loadout, leg, &mut pierce);
            self.cues.write(Cue::Fired { seat, shot });
            first.get_or_insert(shot);
            if pierce == 0 {
                break;
            }
        }
        first.expect("a flight has at least one leg")
    }

    /// Hits robots along `shot`, and counts `pierce` down for each new mark. Gives the part of the shot that was flown.
    pub fn strike(&mut self, seat: Seat, loadout: &Loadout, shot: Straight, pierce: &mut u32) -> Straight {
        let aim = (Vec2::from(shot.end()) - Vec2::from(shot.start())).normalize_or_zero();
        for hit in self.hits(loadout, &shot) {
            let is_new_mark = self.wound_and_mark(seat, loadout, &hit, aim);
            if is_new_mark {
                *pierce -= 1;
            }
            if *pierce == 0 {
                return Straight::segment(shot.start(), shot.closest_point(hit.at));
            }
        }
        shot
    }

    /// Returns whether the mark is a new one.
    fn wound_and_mark(&mut self, seat: Seat, loadout: &Loadout, hit: &Hit, aim: Vec2) -> bool {
        let Ok((_, robot, _, _, mut health, mut mark, mut movement)) = self.robots.get_mut(hit.entity) else {
            return false;
        };
        let cannon = &loadout.cannon;
        let damage = match (robot.kind.role(), hit.zone) {
            // Only the laser's bite hurts these.
            (Role::Boss | Role::HubBoss | Role::Part, _) | (_, Zone::Clear) => 0.0,
            (_, Zone::Core) => cannon.direct_damage,
            (_, Zone::Halo { depth }) => cannon.splash_damage * cannon.falloff.at(depth),
        };
        let lost = health.hurt(damage, Cause::Cannon);
        self.event_log.add_damage(hit.serial, lost, Cause::Cannon, Some(seat));
        if hit.zone == Zone::Core && robot.kind.role() == Role::Troop {
            movement.burst(aim * cannon.knockback, self.tuning.crowd.shove_seconds, &self.tuning);
        }
        self.cues.write(Cue::Hit { seat, at: hit.at, direct: hit.zone == Zone::Core });

        let seconds = match robot.kind {
            RobotKind::Leg => self.tuning.robots.leg.mark_seconds,
            _ => self.tuning.mark.seconds_for(hit.zone),
        };
        let is_new = mark.renew(seat, seconds);
        if is_new {
            self.event_log.add_mark(hit.serial, seconds, seat);
        }
        is_new
    }
}
