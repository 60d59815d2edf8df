//! Tests the game with no window: `cargo run --example headless --no-default-features`.

use std::error::Error;

use doomsweep::{Bot, Config, Event, Intent, Mode, RobotKind, Setup, Simulation, State, Study};

fn main() -> Result<(), Box<dyn Error>> {
    watch_a_kill()?;
    compare_two_bots()
}

/// Sets a scene, steps it, and reads the events of its last tick.
fn watch_a_kill() -> Result<(), Box<dyn Error>> {
    let mut config = Config::default();
    config.set("lab.robots", "0")?;

    // A marked grunt stands still, a little way ahead of the beam.
    let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
    let grunt = game.place_robot(RobotKind::Grunt, [0.0, -300.0]);
    game.set_robot_still(grunt, true)?;
    game.set_robot_mark(grunt, 5.0)?;
    game.set_laser_degrees(-120.0)?;

    while game.state().robot(grunt).is_some() {
        game.step();
    }
    for event in game.events() {
        if let Event::Kill { kind, cause, distance, .. } = event {
            println!("{kind:?} killed by {cause} at {:.2} s, {distance:.1} from the beam", game.state().seconds);
        }
    }
    Ok(())
}

/// Has a bot of our own and one of the game's play the same seeds.
fn compare_two_bots() -> Result<(), Box<dyn Error>> {
    let mut study = Study::new(Config::default(), Setup::new(Mode::Rush));
    study.runs = 6;
    study.seconds = 30.0;

    // Each run gets a player of its own, so a study takes a closure that makes one.
    let mine = study.run(|| run_and_shoot_back)?;
    let novice = study.run(|| Bot::Novice.player())?;
    println!("median score: mine {}, the novice's {}", mine.figures.score.median, novice.figures.score.median);
    Ok(())
}

/// A bot is anything that turns what can be seen into an intent. This bot circles the hub and fires behind itself.
fn run_and_shoot_back(state: &State) -> Intent {
    let [x, y] = state.hero.position;
    let mut intent = Intent::default();
    intent.movement = [-y, x];
    intent.aim = [y, -x];
    intent.fire = true;
    intent
}
