//! `doomsweep join`: lets a bot play in a room on a board, in real time and with no window.

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use super::{
    args::{RunArgs, TimeLimit},
    output::{Failure, json, load_config, print_message, warn_of_empty_run},
    seats::team,
    sim::{describe, write_replay},
};
use crate::{
    bots::Team,
    config::file::Layers,
    model::MOST_SEATS,
    online::{self, BoardAddress, Game, Guest, RoomCode, Visit, dial},
};

const FRAME: Duration = Duration::from_millis(8);

#[derive(clap::Args)]
pub(super) struct Join {
    /// The room's code or link. If there is no such room it is made, with the game that the other options give
    room: RoomCode,
    /// The board that has the room
    #[arg(long, value_name = "URL")]
    board: BoardAddress,
    /// How many seats a new room has; it starts when they are taken
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=MOST_SEATS as i64))]
    players: u8,
    /// Who plays; several take a seat each, as in expert+novice
    #[arg(long, default_value = "skilled", value_parser = team())]
    bot: Team,
    /// Take no seat, and make no room
    #[arg(long, conflicts_with_all = ["bot", "players"])]
    watch: bool,
    #[command(flatten)]
    limit: TimeLimit,
    /// Also write the run as a replay, as far as it got
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

impl Join {
    pub fn run(mut self, mut layers: Layers) -> Result<String, Failure> {
        self.run.take_campaign_keys(&mut layers)?;
        let mut guest = self.enter(&layers)?;
        let played = play(&mut guest);
        guest.leave();

        let mut report = None;
        if let Some(recorder) = guest.recorder() {
            report = Some(recorder.simulation().report());
            if let Some(path) = &self.record {
                if !self.watch {
                    recorder.name_bots(self.bot);
                }
                write_replay(recorder, path)?;
            }
        }
        played.map_err(Failure::failed)?;
        let report = report.expect("a run that is over has begun");
        if self.json { json(&report) } else { Ok(describe(&report)) }
    }

    fn enter(&self, layers: &Layers) -> Result<Guest, Failure> {
        let config = load_config(layers)?;
        let mut setup = self.run.setup(Some(self.bot))?;
        let bots = if self.watch { &[] } else { self.bot.bots() };
        let ships = setup.party.ships()[..bots.len()].to_vec();
        if bots.len() > usize::from(self.players) {
            return Err(Failure::BadInput(format!("{} bots need --players {0} or more", bots.len())));
        }
        setup.set_seats(self.players.into()).map_err(Failure::bad_input)?;
        warn_of_empty_run(&config, &setup);
        if let Some(path) = &self.record {
            self.run.check_output("--record", path, layers)?;
        }
        let game = Game::new(&config, &setup).map_err(Failure::BadInput)?.lasting(self.limit.seconds);
        let visit = Visit::to(self.room.clone(), Some(game).filter(|_| !self.watch));
        Ok(Guest::with_ships(dial(&self.board), visit, bots, &ships))
    }
}

/// Plays until the run is over, and says on standard error how the visit goes.
fn play(guest: &mut Guest) -> Result<(), online::Failure> {
    let start = Instant::now();
    let mut said = String::new();
    let mut recoveries = 0;
    while !guest.is_run_over() {
        guest.frame(start.elapsed().as_secs_f64())?;
        if guest.recoveries() > recoveries {
            recoveries = guest.recoveries();
            print_message("warning: this game was out of step with the room, and has rebuilt the run from its log");
        }
        let doing = guest.doing();
        if doing != said && !guest.is_run_over() {
            print_message(&doing);
            said = doing;
        }
        if !guest.has_log_to_read() {
            thread::sleep(FRAME);
        }
    }
    Ok(())
}
