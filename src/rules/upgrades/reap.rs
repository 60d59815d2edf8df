//! What a reap does besides: the contagion, the cinders, the shrapnel and the encore.

use super::reloads::{Reloads, Upgraded};
use crate::{
    model::{Build, Cover, Upgrade},
    rules::{events::ChargeGranted, prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, answer_reaps.in_set(Step::Spread).in_set(Upgraded));
}

fn answer_reaps(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    deck: Res<Deck>,
    mut heroes: Heroes<(&Loadout, &mut Reloads)>,
    mut kills: MessageReader<Kill>,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    for &Kill { kind, at, marked_by, .. } in kills.read().filter(|kill| kill.is_meal()) {
        let Some(seat) = marked_by else { continue };
        let (loadout, mut reloads) = heroes.get_mut(seat);
        let Build { contagion, cinders, shrapnel, encore, .. } = &loadout.upgrades;
        if contagion.is_held() {
            snares.lay(Snare::new(seat, Upgrade::Contagion, [at; 2], contagion.total(|each| each.radius)), &tuning);
        }
        if cinders.is_held() && reloads.cinders.restart_if_over(cinders.reload_seconds) {
            let patch = Snare::new(seat, Upgrade::Cinders, [at; 2], cinders.total(|each| each.radius));
            snares.lay(patch.lasting(cinders.seconds), &tuning);
        }
        if shrapnel.is_held() && kind != RobotKind::Mite {
            let on_beam = beams.nearest(at).map_or(Vec2::ZERO, |beam| beam.closest_point(at).into());
            let away = (at - on_beam).normalize_or(Vec2::X);
            for splinter in 0..shrapnel.splinters {
                let degrees = shrapnel.degrees * (splinter as f32 - (shrapnel.splinters - 1) as f32 / 2.0);
                let aim = Vec2::from_angle(degrees.to_radians()).rotate(away);
                let line = tuning.flight(at, aim, shrapnel.total(|each| each.reach), Cover { beams: &[], deck: &deck });
                snares.lay(Snare::along(seat, Upgrade::Shrapnel, line, 0.0), &tuning);
            }
        }
        if encore.is_held() {
            commands.trigger(ChargeGranted(encore.total(|each| each.charge)));
            cues.write(Cue::Worked { seat, gear: Upgrade::Encore.into(), at });
        }
    }
}
