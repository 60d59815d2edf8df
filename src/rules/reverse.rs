//! Grazing the halo ahead of an arm charges a meter, and a full meter reverses the laser.

use std::{f32::consts::PI, mem::take};

use super::{beams::Beams, intent::CurrentIntent, prelude::*, score::Score, tally::Tally};
use crate::config::Zone;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (graze, call_reverse).chain().in_set(Step::Graze));
}

impl Hero {
    pub(super) fn add_charge(&mut self, charge: f32, cues: &mut MessageWriter<Cue>) {
        if self.charge < 1.0 && self.charge + charge >= 1.0 {
            cues.write(Cue::Charged);
        }
        self.charge = (self.charge + charge).min(1.0);
    }
}

fn graze(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    beams: Res<Beams>,
    hero: Single<(&mut Hero, &Position, &Health)>,
    mut tally: ResMut<Tally>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, &Position { now: at, .. }, health) = hero.into_inner();
    // Charge is paid for in shield, so there is none while nothing can hurt.
    if !health.can_be_hurt() {
        return;
    }
    let approaching = laser.arms.iter().filter(|arm| arm.radians_until(at) < PI);
    let from_arm = approaching.map(|arm| arm.line().distance(at)).fold(f32::INFINITY, f32::min);
    // In a shield's shadow the arm is near but its beam is not.
    if let Zone::Halo { depth } = tuning.laser.zones().at(from_arm.max(beams.distance(at))) {
        let charge = tuning.reverse.graze_rate * depth * at.length() / tuning.arena.radius * tuning.tick_seconds();
        hero.add_charge(charge, &mut cues);
        tally.grazed += charge;
    }
}

fn call_reverse(
    tuning: Res<Tuning>,
    mut intent: ResMut<CurrentIntent>,
    mut hero: Single<&mut Hero>,
    mut laser: ResMut<Laser>,
    mut score: ResMut<Score>,
    mut tally: ResMut<Tally>,
    mut cues: MessageWriter<Cue>,
) {
    if take(&mut intent.reverse) && hero.charge >= 1.0 && !laser.reversing.is_running() {
        hero.charge = 0.0;
        laser.reversing = Countdown::new(tuning.reverse.warning_seconds);
        tally.reverses += 1;
        cues.write(Cue::ReverseCalled);
    }
    score.bonus.tick(&tuning);
    if laser.has_just_reversed {
        score.bonus = Countdown::new(tuning.reverse.bonus_seconds);
    }
}
