//! Making a replay again from its inputs, for whoever passes on other people's runs.

use super::{error::Unverified, file::Replay, recorder::Recorder, script::Script};
use crate::{
    config::{Campaign, keyword, workload},
    intent::Intent,
    simulation::Simulation,
};

impl Replay {
    /// Verifies it as [`Self::verify`] does, while it records the run afresh. `watch` sees the run after each tick.
    ///
    /// The new replay has this one's inputs, edits and date, and the name of a built-in bot. Its film is true to
    /// its proof, and whatever else a stranger put in the file is left behind.
    ///
    /// ```
    /// use doomsweep::{Bot, Config, Mode, Setup, replay::Recorder};
    ///
    /// let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush))?;
    /// recorder.play(&mut Bot::Skilled.player(), 5.0);
    /// let whole = recorder.replay();
    /// assert_eq!(whole.proof_alone().rerecord(|_| {})?.to_bytes(), whole.to_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rerecord(&self, mut watch: impl FnMut(&Simulation)) -> Result<Self, Unverified> {
        self.check_playable()?;
        self.check_counts()?;
        let mut setup = self.setup().clone();
        // A copy of the game's own campaign may have any comments in it.
        if setup.campaign == Campaign::default() {
            setup.campaign = Campaign::default();
        }
        let mut recorder = Recorder::new(self.config(), setup).expect("an opening's setup has been checked");
        if let Some(bot) = self.header.bot.as_deref().and_then(|name| keyword(name).ok()) {
            recorder.name_bot(bot);
        }

        let (script, mut work) = (Script { replay: self.clone(), branch: None }, 0.0);
        for ticks in 0..self.ticks() {
            script.record_tick(ticks, &mut recorder)?;
            work += recorder.simulation().work_of_a_tick()?;
            workload::check_total(work)?;
            script.check(recorder.simulation())?;
            watch(recorder.simulation());
        }
        self.judge(recorder.simulation())?;

        let mut replay = recorder.replay();
        if let Ok(date) = self.header.date.parse::<jiff::Timestamp>() {
            replay.header.date = format!("{date:.3}");
        }
        Ok(replay)
    }

    /// What the hero was told to do in each tick, as the rules rounded it.
    pub fn intents(&self) -> impl Iterator<Item = Intent> {
        self.chunks.iter().flat_map(|chunk| &chunk.proof.orders).map(|&orders| orders.into())
    }
}

impl Script {
    /// As [`Self::play_tick`], into a recording that has this many ticks.
    pub fn record_tick(&self, ticks: u64, recorder: &mut Recorder) -> Result<(), Unverified> {
        if recorder.simulation().has_ended() {
            return Err(Unverified::WrongHeader);
        }
        for edit in self.edits_after(ticks) {
            recorder.edit(edit?);
        }
        recorder.set_orders(self.replay.orders_after(ticks));
        recorder.step();
        Ok(())
    }
}
