//! The hero's cannon: an instant, piercing shot that marks more than it hurts.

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
    app.track_component::<Reload>()
        .add_systems(Tick, fire_cannon.in_set(Step::Fire))
        .add_observer(|sooner: On<ReloadHastened>, mut reload: Single<&mut Reload>| reload.0.shorten(sooner.0));
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Reload(pub Countdown);

fn fire_cannon(
    mut commands: Commands,
    tuning: Res<Tuning>,
    orders: Res<Orders>,
    beams: Res<Beams>,
    hero: Single<(&mut Reload, &Aim, &Position)>,
    mut robots: Query<(&Robot, &Serial, &Position, &mut Health, &mut Mark, &mut Movement)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    let (mut reload, &Aim(aim), muzzle) = hero.into_inner();
    reload.0.tick(&tuning);
    if !orders.fire || reload.0.is_running() {
        return;
    }
    let cannon = &tuning.cannon;
    let shot = tuning.shot(muzzle.now, aim, &beams.now);
    reload.0 = Countdown::new(cannon.reload_seconds);
    cues.write(Cue::Fired(shot));
    commands.trigger(ShotFired { shot, aim });

    for (robot, &serial, position, mut health, mut mark, mut movement) in &mut robots {
        let zone = tuning.grade(&shot, robot.kind, position.now, &beams.now);
        let damage = match zone {
            _ if !health.can_be_hurt() => continue,
            Zone::Core => cannon.direct_damage,
            Zone::Halo { depth } => cannon.splash_damage * cannon.falloff.at(depth),
            Zone::Clear => continue,
        };
        event_log.note_damage(serial, health.hurt(damage, Cause::Cannon), Cause::Cannon);
        event_log.note_mark(serial, mark.renew(zone, &tuning));
        if zone == Zone::Core && robot.kind.role() == Role::Troop {
            movement.burst(aim * cannon.knockback, tuning.crowd.shove_seconds, &tuning);
        }
        cues.write(Cue::Hit { at: position.now, direct: zone == Zone::Core });
    }
}
