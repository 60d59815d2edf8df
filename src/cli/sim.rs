//! `doomsweep sim`: lets a bot play one run with no window.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    args::{Destination, RunArgs, TimeLimit},
    output::{Failure, json, load_config, print_message, warn_of_empty_run},
    seats::team,
};
use crate::{
    bots::Team,
    config::file::Layers,
    files::{self, WithoutReader},
    replay::Recorder,
    simulation::{HeroReport, Report, Simulation},
    snapshot::{Death, Event, Kills, outcome_name},
};

#[derive(clap::Args)]
pub(super) struct Sim {
    /// Who plays; up to four play together, as in expert+novice
    #[arg(long, default_value = "skilled", value_parser = team())]
    bot: Team,
    #[command(flatten)]
    limit: TimeLimit,
    /// Also write the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Also write each event as a line of JSON; with `-` they go to standard output, and the report to standard error
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

/// One line of what `--events` writes.
#[derive(Serialize)]
struct EventLine {
    tick: u64,
    /// A death has a time of its own, so its line leaves this one out.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(flatten)]
    event: Event,
}

impl Sim {
    pub fn run(mut self, mut layers: Layers) -> Result<String, Failure> {
        self.run.take_campaign_keys(&mut layers)?;
        let layers = &layers;
        let config = load_config(layers)?;
        let setup = self.run.setup(Some(self.bot))?;
        self.bot = self.bot.for_mode(setup.mode);
        warn_of_empty_run(&config, &setup);
        let events = Destination::of(self.events.as_deref());
        self.check_outputs(events.file(), layers)?;

        // A run is quick and always the same, so each output plays it for itself.
        if let Some(path) = &self.record {
            self.record(Recorder::new(&config, setup.clone())?, path)?;
        }
        let mut game = Simulation::new(&config, setup)?;
        match events {
            Destination::Nowhere => {
                game.watch(self.bot, self.limit.seconds, |_| {});
                self.report(&game)
            }
            Destination::File(path) => {
                files::write_with(path, WithoutReader::Wait, |file| self.log_events(&mut game, file))
                    .map_err(|error| Failure::cannot_write(path, &error))?;
                self.report(&game)
            }
            Destination::StandardOutput => {
                match self.log_events(&mut game, &mut io::stdout().lock()) {
                    Ok(()) => print_message(&self.report(&game)?),
                    // A reader such as `head` has simply had enough.
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                    Err(error) => return Err(Failure::cannot_print(&error)),
                }
                Ok(String::new())
            }
        }
    }

    fn check_outputs(&self, events: Option<&Path>, layers: &Layers) -> Result<(), Failure> {
        let replay = self.record.as_deref();
        if let Some(path) = replay {
            self.run.check_output("--record", path, layers)?;
        }
        if let Some(path) = events {
            self.run.check_output("--events", path, layers)?;
        }
        if replay.zip(events).is_some_and(|(replay, events)| files::is_same_file(replay, events)) {
            return Err(Failure::bad_input("--record and --events name the same file"));
        }
        Ok(())
    }

    fn report(&self, game: &Simulation) -> Result<String, Failure> {
        let report = game.report();
        if self.json { json(&report) } else { Ok(describe(&report)) }
    }

    fn record(&self, mut recorder: Recorder, path: &Path) -> Result<(), Failure> {
        recorder.play_team(self.bot, self.limit.seconds);
        write_replay(&mut recorder, path)
    }

    /// Plays the run, and writes each event as it happens.
    fn log_events(&self, game: &mut Simulation, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let mut steer = self.bot.steering();
        let goes_on = game.within(self.limit.seconds);
        while goes_on(game) {
            for &seat in self.bot.seats() {
                let intent = steer(game, seat);
                game.set_orders(seat, intent.into());
            }
            game.step();
            // A sum of tick lengths carries rounding dust.
            let now = (game.seconds() * 1e6).round() / 1e6;
            for event in game.events() {
                let seconds = if matches!(event, Event::Death(_)) { None } else { Some(now) };
                serde_json::to_writer(&mut out, &EventLine { tick: game.ticks(), seconds, event })?;
                writeln!(out)?;
            }
        }
        out.flush()
    }
}

pub(super) fn write_replay(recorder: &mut Recorder, path: &Path) -> Result<(), Failure> {
    let replay = recorder.replay();
    if recorder.is_full() {
        print_message(&format!("warning: the replay is at its limits, and ends after {:.0} s", replay.seconds()));
    }
    files::write(path, &replay.to_bytes(), WithoutReader::Wait).map_err(|error| Failure::cannot_write(path, &error))
}

pub(super) fn describe(report: &Report) -> String {
    let Report { seconds, ticks, score, wave, halo_damage_taken, digest, .. } = report;
    let Kills { cannon, laser_marked: marked, laser_unmarked: unmarked, other } = report.kills;
    let outcome = outcome_name(report.outcome);
    let mut lines = vec![
        format!("outcome  {outcome} after {seconds:.2} s ({ticks} ticks), in wave {wave}"),
        format!("score    {score}"),
        format!("kills    {marked} marked and {unmarked} unmarked by the laser, {cannon} by the cannon, {other} other"),
        format!("halo     {halo_damage_taken:.1} damage taken"),
    ];
    for hero in &report.heroes {
        if report.heroes.len() > 1 {
            let HeroReport { ship, kills, rescues, seconds_down, .. } = hero;
            lines.push(format!(
                "hero {}   {ship}: {} marked kills, {rescues} rescues, {seconds_down:.1} s down",
                hero.seat.number(),
                kills.laser_marked
            ));
        }
        if !hero.upgrades.is_empty() {
            let held: Vec<_> = hero.upgrades.iter().map(|(name, level)| format!("{name} {level}")).collect();
            lines.push(format!("upgrades {}", held.join(", ")));
        }
        for Death { seconds, cause, distance, .. } in &hero.deaths {
            let beam =
                if distance.is_finite() { format!("{distance:.1} from the beam") } else { "with no beam lit".into() };
            lines.push(format!("death    at {seconds:.2} s by {cause}, {beam}"));
        }
    }
    for (round, number) in report.rounds.iter().zip(1..) {
        let verb = if round.overseer_won { "won" } else { "lost" };
        lines.push(format!(
            "round {number}  seat {} {verb} as the Overseer, after {:.1} s",
            round.overseer.number(),
            round.seconds
        ));
    }
    if let Some(grade) = report.grade {
        let medal = grade.medal.map_or("none".into(), |medal| medal.to_string());
        lines.push(format!("medal    {medal}, for {}", grade.result));
    }
    lines.push(format!("digest   {digest}"));
    lines.join("\n")
}
