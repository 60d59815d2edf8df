//! Films a chunk as it is played.

use std::mem::take;

use super::{
    cells::{FINE, LENGTH, Listed, SHARE, place, steps, time_left},
    cues,
    reel::Reel,
};
use crate::{
    model::{Countdown, Power, has_reached},
    packing::pack,
    replay::container::encode,
    snapshot::Snapshot,
};

const FRAME_SECONDS: f64 = 0.05;
/// A crowd, or a death in every tick, ends a chunk early, so that it stays within the reader's limits.
const CHUNK_FRAMES: usize = 200;
const CHUNK_CELLS: usize = 300_000;

#[derive(Clone, Default)]
pub(crate) struct FilmWriter {
    reel: Reel,
    cells: usize,
    start_seconds: f64,
    /// The game time of the latest frame, and the cues since.
    seconds: f64,
    cues: Vec<[i64; 10]>,
}

impl FilmWriter {
    pub fn new(start: &Snapshot) -> Self {
        let mut writer = Self { start_seconds: start.seconds, ..Self::default() };
        writer.shoot(start);
        writer
    }

    pub fn start_seconds(&self) -> f64 {
        self.start_seconds
    }

    pub fn is_full(&self) -> bool {
        self.reel.run.frames() >= CHUNK_FRAMES || self.cells >= CHUNK_CELLS
    }

    /// Call it after each tick. A death gets a frame of its own, since the picture stops on it.
    pub fn watch(&mut self, now: &Snapshot) {
        self.cues.extend(now.cues.iter().map(|&cue| cues::write(now.ticks, cue)));
        if has_reached(now.seconds, self.seconds + FRAME_SECONDS) || now.fatality().is_some() {
            self.shoot(now);
        }
    }

    /// The packed film.
    pub fn develop(mut self, end: &Snapshot) -> Vec<u8> {
        if self.seconds < end.seconds {
            self.shoot(end);
        }
        pack(&encode(&self.reel))
    }

    fn shoot(&mut self, now: &Snapshot) {
        let reel = &mut self.reel;
        self.cells += shoot_figures(now, reel) + shoot_laser(now, reel) + shoot_bodies(now, reel);
        self.cells += shoot_upgrades(now, reel) + reel.cues.add_frame(take(&mut self.cues));
        self.seconds = now.seconds;
    }
}

fn shoot_figures(now: &Snapshot, reel: &mut Reel) -> usize {
    let Snapshot { tuning, score, wave, choice, .. } = now;
    let run = [
        0,
        now.ticks as i64,
        steps(now.seconds, FINE),
        steps(now.fought_seconds, FINE),
        now.outcome.map_or(-1, Listed::code),
        now.lesson.map_or(-1, Listed::code),
        steps(tuning.laser.kill_radius, FINE),
        steps(tuning.hero.shield, LENGTH),
    ];
    let [bonus, chain_clock, arming, patience] =
        [score.bonus, score.chain_clock, choice.arming, choice.patience].map(time_left);
    let (multiplier, deaths) = (steps(score.multiplier, SHARE), now.tally.deaths.into());
    let in_all = wave.design.packs.iter().map(|pack| i64::from(pack.count)).sum();
    let (number, phase, seconds) = (wave.number.into(), wave.phase as i64, steps(wave.seconds, SHARE));
    let (unsent, is_overtime) = (wave.unsent() as i64, wave.is_overtime.into());
    reel.run.add_frame([run])
        + reel.score.add_frame([[0, score.points as i64, multiplier, score.chain.into(), bonus, chain_clock, deaths]])
        + reel.wave.add_frame([[0, number, phase, seconds, in_all, unsent, is_overtime, arming, patience]])
}

fn shoot_laser(Snapshot { laser, beams, .. }: &Snapshot, reel: &mut Reel) -> usize {
    let (power, wait) = match laser.power {
        Power::On => (0, Countdown::default()),
        Power::Held => (1, Countdown::default()),
        Power::Dark => (2, Countdown::default()),
        Power::Relighting(wait) => (3, wait),
    };
    let [fed, boost, anchor_phase, anchor_angle, phase, rate] =
        [laser.fed.into(), laser.boost.into(), laser.anchor.phase, laser.anchor.angle, laser.phase, laser.rate]
            .map(|value: f64| steps(value, FINE));
    let row =
        [0, power, time_left(wait), fed, boost, time_left(laser.reversing), anchor_phase, anchor_angle, phase, rate];
    let fine = |value: f32| steps(value, FINE);
    let arms = laser.pattern.arms.iter().zip(0..).map(|(arm, index)| {
        let [x, y, inner, outer, start, speed] =
            [arm.pivot[0], arm.pivot[1], arm.inner, arm.outer, arm.start_degrees, arm.speed].map(fine);
        let [stroke, rest, orbit, orbit_speed] =
            [arm.stroke_degrees, arm.rest, arm.orbit_radius, arm.orbit_speed].map(fine);
        [index, x, y, inner, outer, start, speed, arm.motion.code(), stroke, rest, orbit, orbit_speed]
    });
    let carried = laser.carried.map(|arms| {
        let ([x, y], [inner, outer]) = (place(arms.position.now), place(arms.radii));
        [arms.carrier.0 as i64, x, y, inner, outer, fine(arms.speed), arms.slots as i64, arms.lit as i64]
    });
    let lit = beams.now.iter().zip(0..).map(|(beam, index)| {
        let [[ax, ay], [bx, by]] = [beam.start(), beam.end()].map(place);
        [index, ax, ay, bx, by]
    });
    let warnings = beams.warnings.iter().zip(0..).map(|(warning, index)| {
        let [[ax, ay], [bx, by]] = [warning.line.start(), warning.line.end()].map(place);
        [index, ax, ay, bx, by, steps(warning.seconds, SHARE)]
    });
    reel.laser.add_frame([row])
        + reel.arms.add_frame(arms)
        + reel.carried.add_frame(carried)
        + reel.beams.add_frame(lit)
        + reel.warnings.add_frame(warnings)
}

fn shoot_bodies(now: &Snapshot, reel: &mut Reel) -> usize {
    let share = |value: f32| steps(value, SHARE);
    let heroes = now.heroes.iter().zip(0..).map(|(hero, index)| {
        let ([x, y], [aim_x, aim_y]) = (place(hero.position.now), hero.aim.to_array().map(share));
        let [protection, cooldown, reload] = [hero.protection, hero.dash_cooldown, hero.reload].map(time_left);
        let (lives, shield, burn) = (hero.lives.into(), steps(hero.shield, LENGTH), share(hero.burn));
        // A meter that is all but full must not look full.
        let charge = (f64::from(hero.charge) * SHARE) as i64;
        let (is_grazing, is_dashing) = (hero.is_grazing.into(), hero.is_dashing.into());
        [index, x, y, aim_x, aim_y, lives, shield, burn, charge, is_grazing, is_dashing, protection, cooldown, reload]
    });
    let robots = now.robots.iter().map(|robot| {
        let ([x, y], health) = (place(robot.position.now), steps(robot.health, LENGTH));
        let (can_be_hurt, mark, brands) = (robot.can_be_hurt.into(), time_left(robot.mark), robot.brands.into());
        [robot.serial.0 as i64, robot.kind.code(), x, y, health, can_be_hurt, share(robot.burn), mark, brands]
    });
    let plates = now.robots.iter().filter_map(|robot| {
        let plate = robot.plate?;
        let [length, offset] = place([plate.length, plate.offset]);
        Some([
            robot.serial.0 as i64,
            plate.surface.code(),
            length,
            offset,
            steps(plate.tilt, FINE),
            share(plate.struck),
        ])
    });
    let arrivals = now.arrivals.iter().map(|arrival| {
        let [x, y] = place(arrival.at);
        [arrival.serial.0 as i64, arrival.kind.code(), x, y, time_left(arrival.warning)]
    });
    let scrap = now.scrap.iter().map(|piece| {
        let [x, y] = place(piece.position.now);
        [piece.serial.0 as i64, x, y, share(piece.age)]
    });
    reel.heroes.add_frame(heroes)
        + reel.robots.add_frame(robots)
        + reel.plates.add_frame(plates)
        + reel.arrivals.add_frame(arrivals)
        + reel.scrap.add_frame(scrap)
}

fn shoot_upgrades(now: &Snapshot, reel: &mut Reel) -> usize {
    let snares = now.snares.iter().zip(0..).map(|(snare, index)| {
        let [[ax, ay], [bx, by]] = snare.ends.map(place);
        [index, snare.upgrade.code(), ax, ay, bx, by, steps(snare.radius, LENGTH), time_left(snare.life)]
    });
    let offers = now.choice.offers.iter().zip(0..).map(|(offer, index)| {
        let [x, y] = place(offer.at);
        [index, offer.upgrade.code(), x, y]
    });
    let held = now.tuning.upgrades.held().map(|(upgrade, level)| [upgrade.code(), level.into()]);
    reel.snares.add_frame(snares) + reel.offers.add_frame(offers) + reel.upgrades.add_frame(held)
}
