//! A hero's cannon: an instant, piercing shot that marks more than it hurts.

use super::steering::Aim;
use crate::{
    intent::Orders,
    model::{Role, Zone},
    rules::{
        events::{ReloadHastened, ShotFired},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Reload>().add_systems(Tick, fire_cannons.in_set(Step::Fire)).add_observer(hasten_reload);
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Reload(pub Countdown);

fn fire_cannons(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut heroes: Heroes<(&mut Reload, &Orders, &Loadout, &Aim, &Position)>,
    mut robots: Query<(&Robot, &Serial, &Position, &mut Health, &mut Mark, &mut Movement)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    for (seat, (mut reload, orders, loadout, &Aim(aim), muzzle)) in heroes.iter_mut() {
        reload.0.tick(&tuning);
        if !orders.fire || reload.0.is_running() {
            continue;
        }
        let cannon = &loadout.cannon;
        let shot = tuning.shot(loadout, muzzle.now, aim, &beams.now);
        reload.0 = Countdown::new(cannon.reload_seconds);
        cues.write(Cue::Fired { seat, shot });
        commands.trigger(ShotFired { seat, shot, aim });

        for (robot, &serial, position, mut health, mut mark, mut movement) in &mut robots {
            if !health.can_be_hurt() {
                continue;
            }
            let zone = tuning.grade(loadout, &shot, robot.kind, position.now, &beams.now);
            let damage = match zone {
                Zone::Core => cannon.direct_damage,
                Zone::Halo { depth } => cannon.splash_damage * cannon.falloff.at(depth),
                Zone::Clear => continue,
            };
            let lost = health.hurt(damage, Cause::Cannon);
            event_log.add_damage(serial, lost, Cause::Cannon, Some(seat));
            let seconds = tuning.mark.seconds_for(zone);
            let is_new = mark.renew(seat, seconds);
            if is_new {
                event_log.add_mark(serial, seconds, seat);
            }
            if zone == Zone::Core && robot.kind.role() == Role::Troop {
                movement.burst(aim * cannon.knockback, tuning.crowd.shove_seconds, &tuning);
            }
            cues.write(Cue::Hit { seat, at: position.now, direct: zone == Zone::Core });
        }
    }
}

fn hasten_reload(sooner: On<ReloadHastened>, mut heroes: Heroes<&mut Reload>) {
    heroes.get_mut(sooner.seat).0.shorten(sooner.seconds);
}
