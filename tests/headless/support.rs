//! Small scenes for tests to tell their stories in.

use std::{path::Path, process::Output};

pub use doomsweep::{
    Campaign, Cause, Config, Intent, Mode, Outcome, RobotId, RobotKind::*, RobotState, Setup, Simulation, State,
};

pub type Point = [f32; 2];

/// The numbers that the tests rely on, so that retuning the defaults does not break them. The arm
/// starts along +x and all but stands still, as do the grunts.
const STAGE: &str = "
    laser.kill_radius=14 laser.halo_width=90 laser.halo_damage=60 laser.falloff=quadratic laser.seconds_per_turn=600
    laser.unmarked_meal_speedup=0.03 laser.marked_meal_slowdown=0.01 laser.max_speedup=0.6 laser.change_warning_seconds=1
    hero.start=[-300,0] hero.speed=260 hero.shield=100 hero.lives=3 hero.protection_seconds=2 touch.damage=25 touch.multiplier_kept=1 touch.grace_seconds=0.5
    dash.distance=130 dash.seconds=0.15 dash.cooldown_seconds=1.2 dash.buffer_seconds=0.1
    cannon.range=420 cannon.reload_seconds=0.4 cannon.direct_radius=4 cannon.direct_damage=12 cannon.knockback=40
    cannon.splash_width=36 cannon.splash_damage=4 mark.seconds=3 mark.edge_seconds=1 mark.speed=0.5
    reverse.graze_rate=3 reverse.warning_seconds=0.7 reverse.bonus=2 reverse.bonus_seconds=6
    score.max_multiplier=8 robots.skitter.keep_out_radius=120 score.cannon_kill=25 score.laser_kill=100 score.chain_seconds=1 scrap.pickup_radius=30 scrap.drift_speed=30 scrap.shield=5 scrap.multiplier=0.05
    overtime.after_seconds=3600 overtime.boss_seconds=3600 upgrades.offers=0 upgrades.mark_seconds=3
    spawn.warning_seconds=0.8 spawn.rest_seconds=2.5 crowd.push_speed=0 lab.robots=0 robots.grunt.speed=0 robots.grunt.health=30 simulation.tick_rate=120";

/// `config` changed by settings such as `laser.kill_radius=22 hero.lives=1`.
pub fn with(mut config: Config, settings: &str) -> Config {
    for (key, value) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
        config.set(key, value).unwrap();
    }
    config
}

pub fn stage(settings: &str) -> Config {
    with(with(Config::default(), STAGE), settings)
}

pub fn lab(settings: &str) -> Simulation {
    Simulation::new(&stage(settings), Setup::new(Mode::Lab)).unwrap()
}

/// An arcade run of the campaign with this text.
pub fn campaign(text: &str, settings: &str) -> Simulation {
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign = Campaign::parse(&format!("format = 1\n{text}")).unwrap();
    Simulation::new(&stage(settings), setup).unwrap()
}

/// As [`lab`], but with feeding, scrap and any pattern. No robot comes for a minute.
pub fn arena(pattern: &str, settings: &str) -> Simulation {
    let wave = format!("[[waves]]\nname = ''\npattern = '{pattern}'\npacks = [{{ robot = 'grunt', count = 1 }}]");
    campaign(&wave, &format!("spawn.rest_seconds=60 hero.protection_seconds=0 {settings}"))
}

pub trait Play {
    fn act(&mut self, change: impl FnOnce(&mut Intent));
    /// One tick with the trigger down.
    fn shoot(&mut self, aim: Point);
    fn robot(&self, id: RobotId) -> RobotState;
    fn is_alive(&self, id: RobotId) -> bool;
    /// Steps until `holds`, and returns the game time. Panics after `seconds` more of it.
    fn until(&mut self, seconds: f64, holds: impl FnMut(&State) -> bool) -> f64;
}

impl Play for Simulation {
    fn act(&mut self, change: impl FnOnce(&mut Intent)) {
        let mut intent = Intent::default();
        change(&mut intent);
        self.set_intent(intent);
    }

    fn shoot(&mut self, aim: Point) {
        self.act(|intent| (intent.aim, intent.fire) = (aim, true));
        self.step();
        self.act(|_| {});
    }

    fn robot(&self, id: RobotId) -> RobotState {
        *self.state().robot(id).expect("the robot is dead")
    }

    fn is_alive(&self, id: RobotId) -> bool {
        self.state().robot(id).is_some()
    }

    #[track_caller]
    fn until(&mut self, seconds: f64, mut holds: impl FnMut(&State) -> bool) -> f64 {
        let mut state = self.state();
        let deadline = state.seconds + seconds;
        while !holds(&state) {
            self.step();
            let before = std::mem::replace(&mut state, self.state());
            assert!(
                state.seconds <= deadline && state.seconds > before.seconds,
                "it had not happened by {} s",
                state.seconds
            );
        }
        state.seconds
    }
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub fn polar(radius: f64, degrees: f64) -> Point {
    [radius * degrees.to_radians().cos(), radius * degrees.to_radians().sin()].map(|part| part as f32)
}

pub fn between(a: Point, b: Point) -> f64 {
    f64::from(a[0] - b[0]).hypot(f64::from(a[1] - b[1]))
}

pub fn from_centre(point: Point) -> f64 {
    between(point, [0.0; 2])
}

/// The way that a beam points, from -180 to 180.
pub fn degrees(state: &State, beam: usize) -> f64 {
    let (start, end) = (state.beams[beam].start(), state.beams[beam].end());
    f64::from(end[1] - start[1]).atan2(f64::from(end[0] - start[0])).to_degrees()
}

/// The real binary, with `home` for its working and user folders, and no display.
pub fn command(home: &Path, arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_doomsweep"));
    command.args(arguments.split_whitespace()).current_dir(home);
    for name in ["DOOMSWEEP_CONFIG", "DISPLAY", "WAYLAND_DISPLAY"] {
        command.env_remove(name);
    }
    command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, home)));
    command
}

/// The exit status, standard output and standard error.
pub fn ask(home: &Path, arguments: &str) -> (i32, String, String) {
    let output = command(home, arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn run(arguments: &str) -> Output {
    command(tempfile::tempdir().unwrap().path(), arguments).output().unwrap()
}

pub fn json(arguments: &str) -> serde_json::Value {
    let output = run(&format!("{arguments} --json"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
