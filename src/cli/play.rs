//! `doomsweep play`: the game in a window.

use super::{
    Failure,
    args::{RunArgs, one_of},
};
use crate::{
    bots::Bot,
    client::{self, Launch, measure::Measure, platform::Host},
    config::file::Layers,
};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    /// Watch a bot play
    #[arg(long, ignore_case = true, value_parser = one_of::<Bot>())]
    bot: Option<Bot>,
    #[command(flatten)]
    run: RunArgs,
    /// For the benchmarks: measure for --seconds, print JSON and quit
    #[arg(long, hide = true, requires = "seconds", value_parser = one_of::<Measure>())]
    measure: Option<Measure>,
    #[arg(long, hide = true, requires = "measure")]
    seconds: Option<u16>,
}

impl Play {
    pub fn run(self, layers: Layers) -> Result<String, Failure> {
        let launch = Launch {
            config: layers.load()?,
            setup: self.run.setup()?,
            skips_menus: self.run.mode.is_some() || self.run.wave.is_some() || self.bot.is_some(),
            seed: self.run.seed,
            difficulty: self.run.difficulty,
            bot: self.bot,
        };
        let shown = match self.measure.zip(self.seconds) {
            Some((measure, seconds)) => measure.take(launch, Host::new(layers), seconds.into()),
            None => client::play(launch, Host::new(layers)).map(|()| String::new()),
        };
        shown.map_err(Failure::Failed)
    }
}
