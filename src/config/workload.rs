//! How much work a run asks of the machine. A replay, a link or a share code may come from anyone, and a few
//! bytes of it could otherwise ask for hours.
//!
//! The unit is one robot for one tick, under the game's own limits on beams and snares.

use std::{f64::consts::TAU, sync::LazyLock};

use strum::VariantArray;

use super::{
    campaign::{Campaign, Wave},
    values::Config,
};
use crate::model::{EndlessTuning, Mode, Spawning, Tuning};

/// This is 10,000 robots at the usual tick rate.
const MOST_A_SECOND: f64 = 1.2e6;
/// This is 250 robots for as long as the longest replay lasts.
const MOST_IN_ALL: f64 = 5e8;
/// A halo is sampled more often the faster a beam crosses it. This many crossings a tick cost as much as a robot.
const CROSSINGS_A_UNIT: f64 = 4.0;
const MOST_CROSSINGS: f64 = 85.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TooMuchWork {
    #[error("it asks for more work than the limit of 10,000 robots at 120 ticks a second")]
    AtOnce,
    #[error("it asks for more work than the limit of 500 million robot-ticks in all")]
    InAll,
}

/// Refuses a config and a campaign that could ask for too much in any mode that the player may choose.
pub(crate) fn check_every_mode(config: &Config, campaign: &Campaign) -> Result<(), TooMuchWork> {
    Mode::VARIANTS.iter().try_for_each(|&mode| check_mode(config, campaign, mode))
}

pub(crate) fn check_mode(config: &Config, campaign: &Campaign, mode: Mode) -> Result<(), TooMuchWork> {
    check_crowd(largest_crowd(&config.tuning, &campaign.waves, mode), &config.tuning)?;
    if mode.traits().spawning == Spawning::Campaign {
        for wave in campaign.waves.iter().filter(|wave| !wave.scale.is_empty()) {
            let (tuning, _) = config.scaled(&wave.scale);
            check_crowd(largest_crowd(&tuning, std::slice::from_ref(wave), mode), &tuning)?;
        }
    }
    Ok(())
}

pub(crate) fn check_crowd(robots: usize, tuning: &Tuning) -> Result<(), TooMuchWork> {
    let a_second = of_a_tick(robots, tuning) * f64::from(tuning.simulation.tick_rate);
    if a_second > MOST_A_SECOND { Err(TooMuchWork::AtOnce) } else { Ok(()) }
}

pub(crate) fn check_total(work: f64) -> Result<(), TooMuchWork> {
    if work > MOST_IN_ALL { Err(TooMuchWork::InAll) } else { Ok(()) }
}

pub(crate) fn of_a_tick(robots: usize, tuning: &Tuning) -> f64 {
    static USUAL_HAZARDS: LazyLock<u32> = LazyLock::new(|| most_hazards(&Config::default().tuning));
    // Each robot is measured against each hazard, and there are seldom more hazards than robots.
    let hazards = f64::from(most_hazards(tuning)).min(robots as f64) / f64::from(*USUAL_HAZARDS);
    robots as f64 * hazards.max(1.0) * (halo_crossings(tuning) / CROSSINGS_A_UNIT).max(1.0)
}

/// The most robots that one wave, or the lab, can have in the arena.
fn largest_crowd(tuning: &Tuning, waves: &[Wave], mode: Mode) -> usize {
    let Tuning { endless, lab, training, .. } = tuning;
    let robots = match mode.traits().spawning {
        Spawning::Refill => lab.robots,
        Spawning::Lessons => training.robots,
        Spawning::Dropped => tuning.most_robots(mode),
        Spawning::Campaign => {
            let sizes = waves.iter().map(|wave| wave.packs.iter().map(|pack| pack.count).sum::<u32>());
            sizes.max().unwrap_or_default().min(tuning.most_robots(mode))
        }
        Spawning::Generated => {
            let rate = endless.first_robots_per_second.max(endless.robots_per_second(EndlessTuning::TOP_PRESSURE));
            ((rate * endless.wave_seconds) as u32).min(tuning.most_robots(mode))
        }
    };
    robots as usize
}

fn most_hazards(Tuning { robots, upgrades, .. }: &Tuning) -> u32 {
    robots.sniper.max_lines
        + robots.bulwark.max_raised
        + robots.prism.max_raised
        + robots.bomber.max_blasts
        + upgrades.max_snares
}

/// How many widths of its halo the tip of an arm covers in a tick.
fn halo_crossings(tuning: &Tuning) -> f64 {
    let laser = &tuning.laser;
    if laser.halo_width == 0.0 {
        return 0.0;
    }
    let speed = TAU * f64::from(laser.outer_radius / laser.seconds_per_turn);
    (speed * tuning.exact_tick_seconds() / f64::from(laser.halo_width)).min(MOST_CROSSINGS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_play_is_far_below_the_limit_and_each_way_to_ask_for_more_is_refused() {
        let crowd = "[[waves]]\nname = ''\npattern = 'steady'\npacks = [".to_owned()
            + &"{ robot = 'grunt', count = 200 },".repeat(100);
        let crowded = Campaign::parse(&format!("format = 1\n{crowd}]")).unwrap();
        let usual = Campaign::default();
        for (text, campaign, is_allowed) in [
            ("simulation.tick_rate = 1000\nspawn.max_robots = 100000", &usual, true),
            ("lab.robots = 10000", &usual, true),
            ("lab.robots = 10001", &usual, false),
            ("lab.robots = 2000\nsimulation.tick_rate = 1000", &usual, false),
            ("lab.robots = 5000\nupgrades.max_snares = 1000", &usual, false),
            ("lab.robots = 5000\nlaser.halo_width = 0.01", &usual, false),
            ("endless = { wave_seconds = 600, max_robots = 50000 }\nspawn.max_robots = 50000", &usual, false),
            ("", &crowded, true),
            ("spawn.max_robots = 50000", &crowded, false),
        ] {
            let config = Config::default().with_text("test", text).unwrap();
            assert_eq!(check_every_mode(&config, campaign).is_ok(), is_allowed, "{text}");
        }
    }
}
