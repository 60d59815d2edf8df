//! Making a replay again from its inputs, for whoever passes on other people's runs.

use super::{
    error::{ReplayError, Unverified},
    file::Replay,
    recorder::Recorder,
    script::{Edit, Script},
};
use crate::{
    config::{Campaign, Trial, workload},
    intent::Intent,
    model::Seat,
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
        // A copy of the game's own campaign, or of one of its trials, may have any comments in it.
        if setup.campaign == Campaign::default() {
            setup.campaign = Campaign::default();
        }
        if let Some(trial) = Trial::of(self.config(), &setup) {
            setup.campaign = trial.campaign.clone();
        }
        let mut recorder = Recorder::new(self.config(), setup).expect("an opening's setup has been checked");
        if let Some(team) = self.header.bot.as_deref().and_then(|names| names.parse().ok()) {
            recorder.name_bots(team);
        }

        let script = Script { replay: self.clone(), branch: None };
        let mut work = 0.0;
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

    /// What the first seat's hero was told to do in each tick, as the rules rounded it.
    pub fn intents(&self) -> impl Iterator<Item = Intent> {
        self.seat_intents(Seat::FIRST)
    }

    /// As [`Self::intents`], for any seat. One that the run did not have has none, and one that joined
    /// has them from then on.
    pub fn seat_intents(&self, seat: Seat) -> impl Iterator<Item = Intent> {
        let orders = self.chunks.iter().filter_map(move |chunk| chunk.proof.orders.get(seat.index())).flatten();
        orders.map(|&orders| orders.into())
    }
}

impl Script {
    /// As [`Self::play_tick`], into a recording that has this many ticks.
    pub fn record_tick(&self, ticks: u64, recorder: &mut Recorder) -> Result<(), Unverified> {
        if recorder.simulation().has_ended() {
            return Err(Unverified::WrongHeader);
        }
        for edit in self.edits_after(ticks) {
            match edit? {
                Edit::Seat(change) => recorder.change_seat(change).map_err(ReplayError::damaged)?,
                other => recorder.edit(other),
            }
        }
        for &seat in Seat::ALL {
            recorder.set_orders(seat, self.replay.orders_after(ticks, seat));
        }
        recorder.step();
        Ok(())
    }
}
