//! How near can a robot stand to the tip of the laser? `cargo run --example headless`

use doomsweep::{Config, Mode, RobotKind, Setup, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut config = Config::default();
    config.set("lab.robots", "0")?;
    config.set("laser.outer_radius", "300")?;
    config.set("robots.grunt.speed", "0")?;
    config.set("robots.grunt.health", "100")?;

    for gap in [10.0, 20.0, 40.0, 80.0, 120.0] {
        let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
        let robot = game.place_robot(RobotKind::Grunt, [0.0, 300.0 + gap]);
        game.run_for(3.0);
        match game.state().robot(robot) {
            Some(robot) => println!("{gap:>3} beyond the tip: {:.1} damage", 100.0 - robot.health),
            None => println!("{gap:>3} beyond the tip: dead"),
        }
    }
    Ok(())
}
