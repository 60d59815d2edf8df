//! A designer's jobs: tuning, grids, comparisons, expectations and sharing a campaign.

mod campaign_keys;
mod compare;
mod expect;
mod sharing;
mod studies;
mod tune;

/// Options for runs of a known length. An idle hero has one life, and the beam reaches it after a quarter of a
/// turn. So a run lasts about a quarter of `laser.seconds_per_turn`, on any seed.
const STOPWATCH: &str = "--mode lab --bots idle --set lab.robots=0 --set hero.lives=1 --set hero.start=[0,300] \
    --set laser.halo_width=0 --set laser.kill_radius=0.05";
