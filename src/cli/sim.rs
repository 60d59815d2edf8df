//! `doomsweep sim`: one headless run.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use super::{
    args::{RunArgs, TimeLimit, one_of},
    output::{Failure, json, tell, warn_of_empty_run},
};
use crate::{
    bots::Bot,
    config::file::Layers,
    files::{self, WithoutReader},
    replay::Recorder,
    simulation::{Player, Report, Simulation},
    snapshot::{Event, Kills, outcome_name},
};

#[derive(clap::Args)]
pub(super) struct Sim {
    /// Who plays
    #[arg(long, default_value = "skilled", ignore_case = true, value_parser = one_of::<Bot>())]
    bot: Bot,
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

impl Sim {
    pub fn run(&self, layers: &Layers) -> Result<String, Failure> {
        let (config, setup) = (layers.load()?, self.run.setup()?);
        warn_of_empty_run(&config, &setup);
        let events_file = self.events.as_deref().filter(|path| *path != Path::new("-"));
        for (flag, path) in [("--record", self.record.as_deref()), ("--events", events_file)] {
            path.map_or(Ok(()), |path| self.run.check_output(flag, path, layers))?;
        }
        if self.record.as_deref().zip(events_file).is_some_and(|(replay, events)| files::is_same_file(replay, events)) {
            return Err(Failure::BadInput("--record and --events name the same file".into()));
        }

        // A run is quick and always the same, so each output plays it for itself.
        if let Some(path) = &self.record {
            self.record(Recorder::new(&config, setup.clone())?, path)?;
        }
        let mut game = Simulation::new(&config, setup)?;
        match (events_file, &self.events) {
            (Some(path), _) => files::write_with(path, WithoutReader::Wait, |file| self.log_events(&mut game, file))
                .map_err(|error| Failure::cannot_write(path, &error))?,
            (None, Some(_)) => match self.log_events(&mut game, &mut io::stdout().lock()) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(String::new()),
                written => written.map_err(|error| Failure::Failed(format!("cannot write the output: {error}")))?,
            },
            (None, None) => game.play(&mut self.bot.player(), self.limit.seconds),
        }
        let output = if self.json { json(&game.report())? } else { describe(&game.report()) };
        if self.events.is_some() && events_file.is_none() {
            tell(&output);
            return Ok(String::new());
        }
        Ok(output)
    }

    fn record(&self, mut recorder: Recorder, path: &Path) -> Result<(), Failure> {
        recorder.name_bot(self.bot);
        recorder.play(&mut self.bot.player(), self.limit.seconds);
        let replay = recorder.replay();
        if recorder.is_full() {
            tell(&format!("warning: the replay is at its limits, and ends after {:.0} s", replay.seconds()));
        }
        files::write(path, &replay.to_bytes(), WithoutReader::Wait).map_err(|error| Failure::cannot_write(path, &error))
    }

    fn log_events(&self, game: &mut Simulation, out: &mut dyn Write) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Line {
            tick: u64,
            /// A death has a time of its own.
            #[serde(skip_serializing_if = "Option::is_none")]
            seconds: Option<f64>,
            #[serde(flatten)]
            event: Event,
        }
        let (mut out, mut player, goes_on) = (BufWriter::new(out), self.bot.player(), game.within(self.limit.seconds));
        while goes_on(game) {
            game.set_intent(player.steer(game));
            game.step();
            for event in game.events() {
                let seconds = (!matches!(event, Event::Death(_))).then(|| (game.seconds() * 1e6).round() / 1e6);
                serde_json::to_writer(&mut out, &Line { tick: game.ticks(), seconds, event })?;
                writeln!(out)?;
            }
        }
        out.flush()
    }
}

fn describe(report: &Report) -> String {
    let Report { seconds, ticks, score, wave, halo_damage_taken, digest, .. } = report;
    let Kills { cannon, laser_marked, laser_unmarked, other } = report.kills;
    let deaths = report.deaths.iter().map(|death| {
        format!("death    at {:.2} s by {}, {:.1} from the beam\n", death.seconds, death.cause, death.distance)
    });
    let held: Vec<_> = report.upgrades.iter().map(|(name, level)| format!("{name} {level}")).collect();
    let upgrades = if held.is_empty() { String::new() } else { format!("upgrades {}\n", held.join(", ")) };
    format!(
        "outcome  {} after {seconds:.2} s ({ticks} ticks), in wave {wave}\n\
         score    {score}\n\
         kills    {laser_marked} marked and {laser_unmarked} unmarked by the laser, {cannon} by the cannon, {other} other\n\
         halo     {halo_damage_taken:.1} damage taken\n\
         {upgrades}{}digest   {digest}",
        outcome_name(report.outcome),
        deaths.collect::<String>(),
    )
}
