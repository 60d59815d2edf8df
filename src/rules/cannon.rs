//! The hero's cannon: an instant, piercing shot that marks more than it hurts.

use super::{beams::Beams, body::Motion, intent::CurrentIntent, prelude::*, tally::Tally};
use crate::config::{Zone, roster::Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, fire_cannon.in_set(Step::Fire));
}

impl Tuning {
    /// A shot from `muzzle` along the unit vector `aim`, as far as the first thing that stops it.
    pub(crate) fn shot(&self, muzzle: Vec2, aim: Vec2, beams: &[Straight]) -> Straight {
        let full = Straight::segment(muzzle, muzzle + aim * self.cannon.range);
        let hub = full.inside_disc(self.arena.hub_radius).map(|chord| chord.start());
        let wall = full.inside_disc(self.arena.radius).map(|chord| chord.end());
        let stops = beams.iter().filter_map(|beam| full.first_meeting(beam)).chain(hub).chain(wall);
        let length = stops.map(|stop| muzzle.distance(stop.into())).fold(self.cannon.range, f32::min);
        Straight::segment(muzzle, muzzle + aim * length)
    }

    /// How squarely `shot` hits a robot. One across a beam from the hero is not hit at all.
    pub(crate) fn grade(&self, shot: &Straight, kind: RobotKind, at: Vec2, beams: &[Straight]) -> Zone {
        let zone = self.cannon.zones().at(shot.distance(at) - self.body(kind).radius);
        let sight = Straight::segment(shot.start(), at);
        if zone != Zone::Clear && beams.iter().any(|beam| sight.intersection(beam).is_some()) {
            Zone::Clear
        } else {
            zone
        }
    }
}

fn fire_cannon(
    tuning: Res<Tuning>,
    intent: Res<CurrentIntent>,
    beams: Res<Beams>,
    hero: Single<(&mut Hero, &Position)>,
    mut robots: Query<(&Robot, &Position, &mut Health, &mut Mark, &mut Motion)>,
    mut tally: ResMut<Tally>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, muzzle) = hero.into_inner();
    hero.reload.tick(&tuning);
    if !intent.fire || hero.reload.is_running() {
        return;
    }
    let cannon = &tuning.cannon;
    let shot = tuning.shot(muzzle.now, hero.aim, &beams.now);
    hero.reload = Countdown::new(cannon.reload_seconds);
    cues.write(Cue::Fired(shot));

    for (robot, position, mut health, mut mark, mut motion) in &mut robots {
        let zone = tuning.grade(&shot, robot.kind, position.now, &beams.now);
        let damage = match zone {
            _ if !health.can_be_hurt() => continue,
            Zone::Core => cannon.direct_damage,
            Zone::Halo { depth } => cannon.splash_damage * cannon.falloff.at(depth),
            Zone::Clear => continue,
        };
        health.hurt(damage, Cause::Cannon);
        mark.renew(zone, &tuning);
        if zone == Zone::Core && robot.kind.role() == Role::Troop {
            motion.burst(hero.aim * cannon.knockback, tuning.crowd.shove_seconds, &tuning);
        }
        tally.hits += 1;
        cues.write(Cue::Hit { at: position.now, direct: zone == Zone::Core });
    }
}
