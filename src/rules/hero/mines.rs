//! The sower's mines. A mine lies in wait, and bursts as a shot of no length would strike.

use super::strike::Striker;
use crate::{
    model::{Ship, Zone},
    rules::{prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    let has_mines = |snares: Res<Snares>| snares.iter().any(|snare| snare.is(Ship::Sower));
    app.add_systems(Tick, burst_mines.in_set(Step::Fire).run_if(has_mines));
}

/// A mine flies along `flight` until it strikes a robot that has no mark. Gives the part that was flown.
pub(super) fn throw_mine(
    seat: Seat,
    loadout: &Loadout,
    flight: Straight,
    striker: &Striker,
    snares: &mut Snares,
    tuning: &Tuning,
) -> Straight {
    let first = striker.hits(loadout, &flight).into_iter().find(|hit| hit.is_worthwhile && hit.zone == Zone::Core);
    let landing = Vec2::from(first.map_or(flight.end(), |hit| flight.closest_point(hit.at)));
    let sower = &tuning.ships.sower;
    snares.lay(Snare::new(seat, Ship::Sower, [landing; 2], sower.trigger_radius).lasting(sower.seconds), tuning);
    Straight::segment(flight.start(), landing)
}

pub(super) fn burst_mines(heroes: Heroes<&Loadout>, mut snares: ResMut<Snares>, mut striker: Striker) {
    for mine in snares.of_gear_mut(Ship::Sower).filter(|mine| mine.life.is_running()) {
        let loadout = heroes.get(mine.seat);
        let hits = striker.hits(loadout, &mine.line());
        if hits.iter().any(|hit| hit.is_worthwhile && hit.range <= mine.radius + hit.radius) {
            mine.life = Countdown::default();
            let mut pierce = loadout.cannon.pierce;
            striker.strike(mine.seat, loadout, mine.line(), &mut pierce);
            striker.cues.write(Cue::Worked { seat: mine.seat, gear: mine.gear, at: mine.middle() });
        }
    }
}
