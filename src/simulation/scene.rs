//! Setting a scene directly, for a test.

use std::ops::RangeInclusive;

use super::stepping::Simulation;
use crate::{
    config::keyword,
    geometry::Point,
    intent::Intent,
    model::{Seat, SeatChange, Upgrade},
    snapshot::{RobotId, State},
};

/// The least health or shield that something can have and be alive.
const ALIVE: f32 = f32::MIN_POSITIVE;
/// This is far beyond any arena, turn or mark, and small enough to square.
const HUGE: f32 = 1e9;

/// A scene that cannot be set. Its text names the cause, and nothing has changed.
///
/// ```
/// # use doomsweep::*;
/// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Lab))?;
/// assert!(game.set_hero_charge(2.0).unwrap_err().to_string().contains("from 0 to 1"));
/// # Ok::<(), NoSuchWave>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SceneError(pub(crate) String);

impl Simulation {
    /// Puts the first seat's hero at the spot nearest to `at` where it can stand. It sweeps nothing on the way.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.place_hero([-200.0, 50.0])?;
    /// assert_eq!(game.state().hero.position, [-200.0, 50.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place_hero(&mut self, at: impl Into<Point>) -> Result<(), SceneError> {
        self.place_seat_hero(Seat::FIRST, at)
    }

    /// As [`Self::place_hero`], for any seat.
    pub fn place_seat_hero(&mut self, seat: Seat, at: impl Into<Point>) -> Result<(), SceneError> {
        self.check_seat(seat)?;
        let at = at.into();
        for coordinate in at {
            within("a coordinate", coordinate, -HUGE..=HUGE)?;
        }
        self.rules.place_hero(seat, at.into());
        Ok(())
    }

    /// As [`Self::set_intent`], for any seat.
    ///
    /// ```
    /// # use doomsweep::*;
    /// let mut setup = Setup::new(Mode::Arcade);
    /// setup.set_seats(2)?;
    /// let mut game = Simulation::new(&Config::default(), setup)?;
    /// let before = game.state();
    ///
    /// let mut intent = Intent::default();
    /// intent.movement = [-1.0, 0.0];
    /// game.set_seat_intent(Seat::SECOND, intent)?;
    /// game.step();
    /// assert_eq!(game.state().heroes[0], before.heroes[0]);
    /// assert!(game.state().heroes[1].position[0] < before.heroes[1].position[0]);
    /// assert!(game.set_seat_intent(Seat::THIRD, intent).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_seat_intent(&mut self, seat: Seat, intent: Intent) -> Result<(), SceneError> {
        self.check_seat(seat)?;
        self.set_orders(seat, intent.into());
        Ok(())
    }

    /// As [`Self::state`], as this seat sees it: with its own [offers](State::offers).
    pub fn seat_state(&self, seat: Seat) -> Result<State, SceneError> {
        self.check_seat(seat)?;
        Ok(State::of_seat(&self.snapshot(), seat))
    }

    /// A player takes a vacant seat, or the next after the last, with a ship by its name in the config. Its hero
    /// enters between two waves. The run must have begun with two seats or more.
    ///
    /// ```
    /// # use doomsweep::*;
    /// let mut setup = Setup::new(Mode::Arcade);
    /// setup.set_seats(2)?;
    /// let mut game = Simulation::new(&Config::default(), setup)?;
    /// game.join(Seat::THIRD, "dart")?;
    /// game.leave(Seat::FIRST)?;
    /// game.step();
    /// let flying: Vec<_> = game.state().heroes.iter().map(|hero| hero.is_flying).collect();
    /// assert_eq!(flying, [false, true, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn join(&mut self, seat: Seat, ship: &str) -> Result<(), SceneError> {
        self.change_seat(SeatChange::Join(seat, keyword(ship).map_err(SceneError)?))
    }

    /// A player leaves at once, and its seat is vacant. The last one cannot.
    pub fn leave(&mut self, seat: Seat) -> Result<(), SceneError> {
        self.change_seat(SeatChange::Leave(seat))
    }

    pub(crate) fn change_seat(&mut self, change: SeatChange) -> Result<(), SceneError> {
        self.rules.change_seat(change).map_err(|why| SceneError(why.into()))
    }

    /// Sets the first seat's shield, to more than 0 and no more than it holds.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.set_hero_shield(10.0)?;
    /// assert_eq!(game.state().hero.shield, 10.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_hero_shield(&mut self, points: f32) -> Result<(), SceneError> {
        self.set_seat_shield(Seat::FIRST, points)
    }

    /// As [`Self::set_hero_shield`], for any seat.
    pub fn set_seat_shield(&mut self, seat: Seat, points: f32) -> Result<(), SceneError> {
        self.check_seat(seat)?;
        let full = self.snapshot().hero(seat).loadout.shield;
        self.rules.set_shield(seat, within("the shield", points, ALIVE..=full)?);
        Ok(())
    }

    /// Sets the reverse meter, from 0 to 1.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.set_hero_charge(1.0)?;
    /// assert_eq!(game.state().hero.charge, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_hero_charge(&mut self, charge: f32) -> Result<(), SceneError> {
        self.rules.set_charge(within("the charge", charge, 0.0..=1.0)?);
        Ok(())
    }

    /// Sets the lives that all heroes draw on, the present one included.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.set_hero_lives(1)?;
    /// assert_eq!(game.state().hero.lives, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_hero_lives(&mut self, lives: u32) -> Result<(), SceneError> {
        within("the lives", lives as f32, 1.0..=HUGE)?;
        self.rules.set_lives(lives);
        Ok(())
    }

    /// Turns the laser so that its first arm is this far counter-clockwise from +x. It sweeps nothing on the way.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.set_laser_degrees(90.0)?;
    /// let [x, y] = game.state().beams[0].end();
    /// assert!(x.abs() < 0.01);
    /// assert!(y > 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_laser_degrees(&mut self, degrees: f32) -> Result<(), SceneError> {
        self.rules.point_laser(f64::from(within("the angle", degrees, -HUGE..=HUGE)?).to_radians());
        Ok(())
    }

    /// Sets a living robot's health, to more than 0.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// let robot = game.place_robot(RobotKind::Grunt, [-300.0, -100.0]);
    /// game.set_robot_health(robot, 1.0)?;
    /// assert_eq!(game.state().robot(robot).unwrap().health, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_robot_health(&mut self, robot: RobotId, points: f32) -> Result<(), SceneError> {
        self.rules.set_robot_health(robot.0, within("the health", points, ALIVE..=HUGE)?).ok_or_else(no_such_robot)
    }

    /// Gives a living robot a mark that lasts this long. Zero takes its mark away.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// let robot = game.place_robot(RobotKind::Grunt, [-300.0, -100.0]);
    /// game.set_robot_mark(robot, 2.5)?;
    /// assert_eq!(game.state().robot(robot).unwrap().mark_seconds, 2.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_robot_mark(&mut self, robot: RobotId, seconds: f32) -> Result<(), SceneError> {
        self.rules.set_mark(robot.0, within("the mark", seconds, 0.0..=HUGE)?).ok_or_else(no_such_robot)
    }

    /// A still robot neither walks nor is pushed, and does all else that its kind does.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// let robot = game.place_robot(RobotKind::Grunt, [-300.0, -100.0]);
    /// game.set_robot_still(robot, true)?;
    /// game.run_for(0.5);
    /// assert_eq!(game.state().robot(robot).unwrap().position, [-300.0, -100.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_robot_still(&mut self, robot: RobotId, is_still: bool) -> Result<(), SceneError> {
        self.rules.hold_robot(robot.0, is_still).ok_or_else(no_such_robot)
    }

    /// Sets the first seat's level of an upgrade, by its name in the config, from 0 to 3, or to 1 for a fusion. It does
    /// not go below the level that the config starts it at.
    ///
    /// ```
    /// # use doomsweep::*;
    /// # let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Arcade))?;
    /// game.set_upgrade("fork", 2)?;
    /// assert_eq!(game.report().upgrades["fork"], 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_upgrade(&mut self, name: &str, level: u32) -> Result<(), SceneError> {
        self.set_seat_upgrade(Seat::FIRST, name, level)
    }

    /// As [`Self::set_upgrade`], for any seat.
    pub fn set_seat_upgrade(&mut self, seat: Seat, name: &str, level: u32) -> Result<(), SceneError> {
        self.check_seat(seat)?;
        let upgrade: Upgrade = keyword(name).map_err(SceneError)?;
        within("the level", level as f32, 0.0..=upgrade.top_level() as f32)?;
        self.rules.set_upgrade(seat, upgrade, level);
        Ok(())
    }

    pub(crate) fn check_seat(&self, seat: Seat) -> Result<(), SceneError> {
        self.check_seat_count(seat.index() + 1)
    }

    pub(crate) fn check_seat_count(&self, needed: usize) -> Result<(), SceneError> {
        let seats = self.seats().len();
        if needed > seats {
            return Err(SceneError(format!(
                "that needs {needed} seats, and the run has {seats}; see `Setup::set_seats`"
            )));
        }
        Ok(())
    }
}

fn within(what: &str, value: f32, range: RangeInclusive<f32>) -> Result<f32, SceneError> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    let least = if least == ALIVE { "above 0".into() } else { least.to_string() };
    Err(SceneError(format!("{what} must be from {least} to {most}, not {value}")))
}

fn no_such_robot() -> SceneError {
    SceneError("that robot is dead, or belongs to another run".into())
}
