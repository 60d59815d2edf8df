//! A hero's cannon fires an instant shot. The scythe, the gemini and the sower each fire in a way of their own.

use super::{mines::throw_mine, steering::Aim, strike::Striker};
use crate::{
    config::campaign::Verb,
    intent::Orders,
    model::{Cover, Ship},
    rules::{
        events::{HeroDashed, ReloadHastened, ShotFired},
        prelude::*,
        snares::Snares,
        waves::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Reload>()
        .add_systems(Tick, fire_cannons.in_set(Step::Fire).after(super::mines::burst_mines))
        .add_observer(hasten_reload)
        .add_observer(prime_after_dash);
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Reload {
    pub time_left: Countdown,
    /// The hero has dashed since its last shot.
    has_dashed: bool,
}

fn fire_cannons(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    deck: Res<Deck>,
    waves: Res<Waves>,
    mut heroes: Heroes<(&mut Reload, &Orders, &Loadout, &Aim, &Position)>,
    mut snares: ResMut<Snares>,
    mut striker: Striker,
) {
    let cover = Cover { beams: &beams.now, deck: &deck };
    for (seat, (mut reload, orders, loadout, &Aim(aim), muzzle)) in heroes.iter_mut() {
        reload.time_left.tick(&tuning);
        if !orders.fire || reload.time_left.is_running() || !waves.allows(Verb::Fire) {
            continue;
        }
        let is_skewer = loadout.ship == Ship::Scythe && reload.has_dashed;
        *reload = Reload { time_left: Countdown::new(loadout.cannon.reload_seconds), has_dashed: false };

        let legs = tuning.legs(muzzle.now, aim, loadout.cannon.range, cover);
        let shot = if loadout.ship == Ship::Sower {
            let throw = throw_mine(seat, loadout, legs[0], &striker, &mut snares, &tuning);
            striker.cues.write(Cue::Fired { seat, shot: throw });
            throw
        } else {
            striker.shoot(seat, loadout, &legs, if is_skewer { u32::MAX } else { loadout.cannon.pierce })
        };
        commands.trigger(ShotFired { seat, shot, aim });

        if is_skewer {
            striker.cues.write(Cue::Worked { seat, gear: Ship::Scythe.into(), at: shot.end().into() });
        }
        if loadout.ship == Ship::Gemini {
            let mirrored = tuning.legs(-muzzle.now, -aim, loadout.cannon.range, cover);
            striker.shoot(seat, loadout, &mirrored, loadout.cannon.pierce);
            striker.cues.write(Cue::Worked { seat, gear: Ship::Gemini.into(), at: -muzzle.now });
        }
    }
}

fn hasten_reload(sooner: On<ReloadHastened>, mut heroes: Heroes<&mut Reload>) {
    heroes.get_mut(sooner.seat).time_left.shorten(sooner.seconds);
}

fn prime_after_dash(dash: On<HeroDashed>, mut heroes: Heroes<&mut Reload>) {
    heroes.get_mut(dash.seat).has_dashed = true;
}
