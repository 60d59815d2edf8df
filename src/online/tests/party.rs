//! Some machines round one room, for tests to drive.

pub(super) use crate::{
    bots::Bot,
    model::{Mode, Seat},
    online::{
        failure::{Failure, Refusal},
        guest::Guest,
        protocol::Request,
        session::Visit,
        simulated::{SimulatedBoard, Wire},
    },
};
use crate::{
    config::{Config, Setup},
    online::{game::Game, protocol::RoomView},
    replay::Replay,
    simulation::Report,
};

pub(super) const FRAME: f64 = 1.0 / 60.0;

pub(super) struct Machine {
    pub guest: Guest,
    pub wire: Wire,
    /// A hidden tab keeps its connection, and runs no frames.
    pub is_hidden: bool,
    pub failure: Option<Failure>,
}

#[derive(Default)]
pub(super) struct Party {
    pub board: SimulatedBoard,
    pub machines: Vec<Machine>,
    pub now: f64,
}

pub(super) fn game_with(mode: Mode, seats: usize, settings: &str) -> Game {
    let mut setup = Setup::new(mode);
    setup.set_seats(seats).unwrap();
    Game::new(&Config::default().with_text("test", settings).unwrap(), &setup).unwrap()
}

pub(super) fn game(mode: Mode, seats: usize) -> Game {
    game_with(mode, seats, "")
}

pub(super) fn visit(game: Option<Game>) -> Visit {
    Visit::to("TEST".parse().unwrap(), game)
}

impl Party {
    /// A skilled bot for each of these pings, in a run of `game` that has just begun.
    pub fn playing(game: Game, pings: &[f64]) -> Self {
        let mut party = Self::default();
        for &ping in pings {
            party.add(visit(Some(game.clone())), &[Bot::Skilled], ping);
        }
        party.until(|party| party.ticks(0) > 0);
        party
    }

    /// Adds a machine, waits for the board's answer, and returns the machine's number.
    pub fn add(&mut self, visit: Visit, bots: &[Bot], ping: f64) -> usize {
        let wire = self.board.wire(ping);
        let guest = Guest::new(wire.dial(), visit, bots);
        self.machines.push(Machine { guest, wire, is_hidden: false, failure: None });
        self.wait(ping + 0.1);
        self.machines.len() - 1
    }

    pub fn frame(&mut self) {
        self.now = self.board.advance(FRAME);
        for machine in self.machines.iter_mut().filter(|machine| !machine.is_hidden) {
            machine.failure = machine.guest.frame(self.now).err();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.frame();
        }
    }

    /// Returns how many seconds it took.
    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> f64 {
        let start = self.now;
        while !holds(self) {
            assert!(self.now < start + 400.0, "it never happened");
            self.frame();
        }
        self.now - start
    }

    pub fn send(&mut self, machine: usize, request: Request) {
        self.machines[machine].guest.session.send(&request);
        self.wait(0.4);
    }

    pub fn view(&self, machine: usize) -> &RoomView {
        self.machines[machine].guest.session.view()
    }

    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.view(0).place(seat).unwrap().has_stand_in
    }

    /// The ticks that a machine has confirmed.
    pub fn ticks(&mut self, machine: usize) -> u64 {
        self.machines[machine].guest.recorder().map_or(0, |recorder| recorder.snapshot().ticks)
    }

    /// Plays to the end, and checks that every machine that is still there has the same run, and a replay of it.
    #[track_caller]
    pub fn finish(&mut self) -> Report {
        let is_there = |machine: &Machine| machine.failure.is_none() && !machine.is_hidden;
        self.until(|party| party.machines.iter().all(|machine| !is_there(machine) || machine.guest.is_run_over()));
        let mut reports = Vec::new();
        for machine in self.machines.iter_mut().filter(|machine| is_there(machine)) {
            let recorder = machine.guest.recorder().unwrap();
            let report = recorder.simulation().report();
            assert_eq!(Replay::from_bytes(&recorder.replay().to_bytes()).unwrap().verify().unwrap(), report);
            reports.push(report);
        }
        for report in &reports {
            assert_eq!(*report, reports[0]);
        }
        reports.remove(0)
    }
}
