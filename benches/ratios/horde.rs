//! The run that rolling back is timed on, natively and as WebAssembly: four heroes who walk and fire among 150 robots.

use doomsweep::{Checkpoint, Config, Intent, Mode, Setup, Simulation};

/// A quarter of a second, which is as far ahead as play over a network would have to predict.
pub const TICKS: u32 = 30;
const MOMENTS: usize = 20;

pub struct Horde {
    pub game: Simulation,
    /// These are spread over a turn of the laser, so that every part of the crowd's life is timed.
    pub checkpoints: Vec<Checkpoint>,
}

impl Horde {
    pub fn gather() -> Self {
        let mut config = Config::default();
        config.set("lab.robots", "150").unwrap();
        config.set("hero.lives", "1000000").unwrap();
        let mut setup = Setup::new(Mode::Lab);
        setup.set_seats(4).unwrap();
        let mut game = Simulation::new(&config, setup).unwrap();
        game.run_for(5.0);

        let mut checkpoints = Vec::new();
        for _ in 0..MOMENTS {
            for hero in game.state().heroes {
                let [x, y] = hero.position;
                let mut intent = Intent::default();
                intent.movement = [-y, x];
                intent.aim = [x, y];
                intent.fire = true;
                game.set_seat_intent(hero.seat, intent).unwrap();
            }
            checkpoints.push(game.checkpoint());
            game.run_for(0.3);
        }
        assert_eq!(game.state().robots.len(), 150);
        Self { game, checkpoints }
    }

    /// Restores each checkpoint in turn and plays this many ticks from it. Returns how many checkpoints there were.
    pub fn roll_back(&mut self, ticks: u32) -> usize {
        for checkpoint in &self.checkpoints {
            self.game.restore(checkpoint);
            for _ in 0..ticks {
                self.game.step();
            }
        }
        self.checkpoints.len()
    }
}
