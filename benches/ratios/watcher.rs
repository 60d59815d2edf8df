//! The room that predicting is timed in, natively and as WebAssembly: four bots among 150 robots, and a watcher at
//! 250 ms. A watcher does all that a player's game does, and has no bot to think for.

use doomsweep::{
    Bot, Config, Mode, Setup,
    unsupported::online::{Game, Guest, SimulatedBoard, Visit},
};

pub struct WatchedRoom {
    board: SimulatedBoard,
    players: Guest,
    watcher: Guest,
    now: f64,
}

impl WatchedRoom {
    pub fn open() -> Self {
        let mut config = Config::default();
        config.set("lab.robots", "150").unwrap();
        config.set("hero.lives", "1000000").unwrap();
        let mut setup = Setup::new(Mode::Lab);
        setup.set_seats(4).unwrap();
        let visit = Visit::to("A".parse().unwrap(), Some(Game::new(&config, &setup).unwrap()));
        let board = SimulatedBoard::default();
        let players = Guest::new(board.wire(0.0).dial(), visit.clone(), &[Bot::Novice; 4]);
        let watcher = Guest::new(board.wire(0.25).dial(), visit, &[]);
        let mut room = Self { board, players, watcher, now: 0.0 };
        for _ in 0..600 {
            room.move_on();
            room.watch();
        }
        assert!(room.watcher.recorder().unwrap().simulation().state().robots.len() > 140);
        room
    }

    /// Gives the board and the players a sixtieth of a second.
    pub fn move_on(&mut self) {
        self.now = self.board.advance(1.0 / 60.0);
        self.players.frame(self.now).unwrap();
    }

    /// Does the watcher's frame: it plays and records the new ticks of the log, and predicts afresh from there.
    pub fn watch(&mut self) {
        self.watcher.frame(self.now).unwrap();
    }
}
