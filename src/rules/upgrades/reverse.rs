//! What a reverse does besides: the backlash, the brake and the stasis. The encore, which charges the meter, is with
//! the reaps that set it off.

use crate::{
    model::{Build, Upgrade},
    rules::{
        events::{LaserBraked, LaserReversed},
        laser::Laser,
        prelude::*,
        snares::Snares,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_reverse);
}

/// The meter is everyone's, so these answer any hero's reverse.
fn answer_reverse(
    _: On<LaserReversed>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    heroes: Heroes<&Loadout>,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    let hub = [Vec2::ZERO; 2];
    for (seat, loadout) in heroes.iter() {
        let Build { backlash, brake, stasis, .. } = &loadout.upgrades;
        if backlash.is_held() {
            for arm in &laser.arms {
                let radius = backlash.total(|each| each.radius);
                let shock = Snare::along(seat, Upgrade::Backlash, arm.line(), radius);
                snares.lay(shock.lasting(backlash.seconds), &tuning);
            }
        }
        if brake.is_held() {
            let seconds = brake.total(|each| each.seconds);
            commands.trigger(LaserBraked { slowdown: brake.slowdown, seconds });
            snares.lay(Snare::new(seat, Upgrade::Brake, hub, tuning.arena.hub_radius).lasting(seconds), &tuning);
            cues.write(Cue::Worked { seat, gear: Upgrade::Brake.into(), at: Vec2::ZERO });
        }
        if stasis.is_held() {
            snares.lay(Snare::new(seat, Upgrade::Stasis, hub, tuning.arena.radius).lasting(stasis.seconds), &tuning);
        }
    }
}
