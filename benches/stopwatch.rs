//! Prints the seconds that a tick with 50 robots takes. `scripts/bench` builds it for two commits, and
//! compares them.

use std::time::Instant;

use doomsweep::{Config, Mode, Setup, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const TICKS: u32 = 36_000;
    let mut config = Config::default();
    for (key, value) in [("lab.robots", "50"), ("touch.damage", "0"), ("hero.lives", "1000000")] {
        config.set(key, value)?;
    }
    let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
    game.run_for(10.0);
    let start = Instant::now();
    for _ in 0..TICKS {
        game.step();
    }
    println!("{}", start.elapsed().as_secs_f64() / f64::from(TICKS));
    Ok(())
}
