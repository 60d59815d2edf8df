//! `doomsweep play`: the game in a window.

use super::{
    Failure,
    args::{RunArgs, one_of},
};
use crate::{
    bots::Bot,
    client::{self, Launch, platform::Host},
    config::file::Layers,
};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    /// Watch a bot play
    #[arg(long, ignore_case = true, value_parser = one_of::<Bot>())]
    bot: Option<Bot>,
    #[command(flatten)]
    run: RunArgs,
    /// Draw this many seconds as fast as possible, then print the frame times as JSON and quit
    #[arg(long, hide = true, value_name = "SECONDS")]
    measure_frames: Option<u16>,
    /// With --measure-frames: draw nothing, as a baseline
    #[arg(long, hide = true, requires = "measure_frames")]
    empty: bool,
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
        let shown = match self.measure_frames {
            Some(seconds) => client::measure_frames(launch, Host::new(layers), seconds.into(), self.empty),
            None => client::play(launch, Host::new(layers)).map(|()| String::new()),
        };
        shown.map_err(Failure::Failed)
    }
}
