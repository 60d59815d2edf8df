//! What the tests have in common: small scenes to play in, and ways to run the real binary.

use std::{
    path::Path,
    process::{Command, Output},
};

pub use doomsweep::{
    Campaign, Cause, Config, Intent, Mode, Outcome, RobotId,
    RobotKind::{self, *},
    RobotState, Setup, Simulation, State,
};

use serde_json::Value;

pub type Point = [f32; 2];

/// The numbers that the tests rely on, so that retuning the defaults does not break them. The arm
/// starts along +x and all but stands still, as do the grunts.
const STAGE: &str = "
    simulation.tick_rate=120
    laser.kill_radius=14 laser.halo_width=90 laser.halo_damage=60 laser.falloff=quadratic
    laser.seconds_per_turn=600 laser.change_warning_seconds=1
    laser.unmarked_meal_speedup=0.03 laser.marked_meal_slowdown=0.01 laser.max_speedup=0.6 laser.digestion=0
    vent.radius=0 cannon.pierce=100 reverse.relief=0 reverse.warm_up_seconds=0
    hero.start=[-300,0] hero.speed=260 hero.shield=100 hero.lives=3 hero.protection_seconds=2
    touch.damage=25 touch.multiplier_kept=1 touch.grace_seconds=0.5
    dash.distance=130 dash.seconds=0.15 dash.cooldown_seconds=1.2 dash.buffer_seconds=0.1
    cannon.range=420 cannon.reload_seconds=0.4 cannon.direct_radius=4 cannon.direct_damage=12
    cannon.knockback=40 cannon.splash_width=36 cannon.splash_damage=4
    mark.seconds=3 mark.edge_seconds=1 mark.speed=0.5
    reverse.graze_rate=3 reverse.warning_seconds=0.7 reverse.bonus=2 reverse.bonus_seconds=6
    score.max_multiplier=8 score.cannon_kill=25 score.laser_kill=100 score.chain_seconds=1
    scrap.pickup_radius=30 scrap.drift_speed=30 scrap.shield=5 scrap.multiplier=0.05
    overtime.after_seconds=3600 overtime.boss_seconds=3600
    upgrades.offers=0 upgrades.mark_seconds=3
    spawn.warning_seconds=0.8 spawn.rest_seconds=2.5 crowd.push_speed=0 lab.robots=0
    robots.grunt.speed=0 robots.grunt.health=30 robots.skitter.keep_out_radius=120
    together.line_reach=0 together.line_radius=10 together.line_mend_seconds=1 together.rescue_radius=80
    together.rescue_seconds=1 together.rescue_shield=0.5 together.down_seconds=5
    together.two.packs=1 together.three.packs=1 together.four.packs=1
    together.two.fatigue_seconds=0 together.three.fatigue_seconds=0 together.four.fatigue_seconds=0";

/// `config` changed by settings such as `laser.kill_radius=22 hero.lives=1`.
pub fn with(mut config: Config, settings: &str) -> Config {
    for setting in settings.split_whitespace() {
        let (key, value) = setting.split_once('=').unwrap();
        config.set(key, value).unwrap();
    }
    config
}

/// The config of [`STAGE`], changed by `settings`.
pub fn stage(settings: &str) -> Config {
    with(with(Config::default(), STAGE), settings)
}

/// An empty lab on the [`stage`].
pub fn lab(settings: &str) -> Simulation {
    Simulation::new(&stage(settings), Setup::new(Mode::Lab)).unwrap()
}

/// An arcade run of the campaign with this text.
pub fn campaign(text: &str, settings: &str) -> Simulation {
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign = Campaign::parse(&format!("format = 1\n{text}")).unwrap();
    Simulation::new(&stage(settings), setup).unwrap()
}

/// The name and the slot of each of the arcade's waves.
pub fn arcade_waves() -> Vec<(String, u32)> {
    let campaign: toml::Table = include_str!("../../assets/arcade.toml").parse().unwrap();
    let waves = campaign["waves"].as_array().unwrap().iter();
    waves.map(|wave| (wave["name"].as_str().unwrap().into(), wave["slot"].as_integer().unwrap() as u32)).collect()
}

/// The runs in `mode` that start with the arcade's wave of this name, one for each seed that draws it.
pub fn setups_of_wave(name: &str, mode: Mode) -> impl Iterator<Item = Setup> {
    let (_, slot) = arcade_waves().into_iter().find(|(other, _)| other == name).unwrap();
    (1..).filter_map(move |seed| {
        let mut setup = Setup::new(mode);
        setup.wave = slot;
        setup.seed = seed;
        let mut game = Simulation::new(&Config::default(), setup.clone()).unwrap();
        game.step();
        (game.report().waves[0].name == name).then_some(setup)
    })
}

/// The first of those.
pub fn setup_of_wave(name: &str, mode: Mode) -> Setup {
    setups_of_wave(name, mode).next().unwrap()
}

/// Whether this is a part of a boss, which comes out of it with no announcement.
pub fn is_part(kind: RobotKind) -> bool {
    [Twin, Leg, Link, Mirror].contains(&kind)
}

/// The text of a wave that brings one pack of grunts.
pub fn wave_of_grunts(pattern: &str, count: u32) -> String {
    format!("[[waves]]\nname = ''\npattern = '{pattern}'\npacks = [{{ robot = 'grunt', count = {count} }}]\n")
}

/// As [`lab`], but with feeding, scrap and any pattern. No robot comes for a minute.
pub fn arena(pattern: &str, settings: &str) -> Simulation {
    campaign(&wave_of_grunts(pattern, 1), &format!("spawn.rest_seconds=60 hero.protection_seconds=0 {settings}"))
}

/// Short ways to play a [`Simulation`] and to look at it.
pub trait Play {
    /// Replaces the intent by an idle one with this change made to it.
    fn act(&mut self, change: impl FnOnce(&mut Intent));
    /// Lets go of every control.
    fn rest(&mut self);
    fn hold_fire(&mut self, aim: Point);
    fn press_dash(&mut self, direction: Point);
    /// Plays one tick with the trigger down.
    fn shoot(&mut self, aim: Point);
    /// Panics if the robot is dead.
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

    fn rest(&mut self) {
        self.set_intent(Intent::default());
    }

    fn hold_fire(&mut self, aim: Point) {
        self.act(|intent| {
            intent.aim = aim;
            intent.fire = true;
        });
    }

    fn press_dash(&mut self, direction: Point) {
        self.act(|intent| {
            intent.aim = direction;
            intent.dash = true;
        });
    }

    fn shoot(&mut self, aim: Point) {
        self.hold_fire(aim);
        self.step();
        self.rest();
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
            let seconds_before = state.seconds;
            self.step();
            state = self.state();
            assert!(state.seconds <= deadline, "the condition did not hold by {deadline} s");
            assert!(state.seconds > seconds_before, "the run ended at {seconds_before} s, before the condition held");
        }
        state.seconds
    }
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} should not be in:\n{text}");
}

/// The point at this distance from the centre, and this far counterclockwise from +x.
pub fn polar(radius: f64, degrees: f64) -> Point {
    let radians = degrees.to_radians();
    [(radius * radians.cos()) as f32, (radius * radians.sin()) as f32]
}

/// The vector from one point to another.
pub fn towards(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

/// The distance between two points.
pub fn between(a: Point, b: Point) -> f64 {
    f64::from(a[0] - b[0]).hypot(f64::from(a[1] - b[1]))
}

pub fn from_centre(point: Point) -> f64 {
    between(point, [0.0; 2])
}

/// The way that a beam points, from -180 to 180.
pub fn degrees(state: &State, beam: usize) -> f64 {
    let [x, y] = towards(state.beams[beam].start(), state.beams[beam].end());
    f64::from(y).atan2(f64::from(x)).to_degrees()
}

/// The real binary, with `home` for its working and user folders, and no display.
pub fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doomsweep"));
    command.args(arguments.split_whitespace()).current_dir(home);
    for name in ["DOOMSWEEP_CONFIG", "DISPLAY", "WAYLAND_DISPLAY"] {
        command.env_remove(name);
    }
    for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"] {
        command.env(name, home);
    }
    command
}

/// What a command printed, and how it exited.
pub struct Reply {
    /// A failed assertion shows these, to say which command it was about.
    arguments: String,
    pub status: i32,
    /// Standard output.
    pub output: String,
    /// Standard error.
    pub messages: String,
}

impl Reply {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        Self {
            arguments: format!("{:?}", Vec::from_iter(command.get_args())),
            status: status.code().unwrap(),
            output: String::from_utf8(stdout).unwrap(),
            messages: String::from_utf8(stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.output) {
            Ok(value) => value,
            Err(error) => panic!("{} printed no JSON ({error}):\n{}", self.arguments, self.messages),
        }
    }

    #[track_caller]
    pub fn assert_status(&self, status: i32) {
        assert_eq!(self.status, status, "{}:\n{}{}", self.arguments, self.output, self.messages);
    }

    /// Checks the exit status, and that `says` is among the messages.
    #[track_caller]
    pub fn assert_failed(&self, status: i32, says: &str) {
        self.assert_status(status);
        assert!(self.messages.contains(says), "{} did not say {says:?}:\n{}", self.arguments, self.messages);
    }
}

/// Runs the binary in `home`, where the test can put files and look at them.
pub fn ask_in(home: &Path, arguments: &str) -> Reply {
    Reply::of(&mut command(home, arguments))
}

/// Runs the binary in an empty folder.
pub fn ask(arguments: &str) -> Reply {
    let home = tempfile::tempdir().unwrap();
    ask_in(home.path(), arguments)
}

/// As [`ask`], but gives the raw bytes.
pub fn run(arguments: &str) -> Output {
    let home = tempfile::tempdir().unwrap();
    command(home.path(), arguments).output().unwrap()
}

/// What a command prints with `--json`. Panics unless the command succeeds.
#[track_caller]
pub fn json(arguments: &str) -> Value {
    let reply = ask(&format!("{arguments} --json"));
    reply.assert_status(0);
    reply.json()
}

/// The file of each of the game's own trials, in their order.
pub fn trial_files() -> Vec<std::path::PathBuf> {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/trials")).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    files
}
