//! Watching a replay: from its proof wherever that has been played, and otherwise from its film.

use super::{
    error::Unverified,
    file::Replay,
    film::{FilmReader, Footprint},
    recorder::Recorder,
    script::{Edit, Script},
    verifier::Verifier,
};
use crate::{
    config::Config,
    model::Seat,
    simulation::{Report, Simulation},
    snapshot::{Snapshot, State},
};

/// A replay at one of its ticks.
///
/// Stepping from the start gives the run exactly. A jump to where the proof has not been played yet is
/// just as quick, but shows the film, which is good to about a unit. So does all of a replay from other
/// rules. [The module](super) has an example.
pub struct Playback {
    pub(super) script: Script,
    verifier: Verifier,
    /// This run is at the tick on show whenever that is exact.
    game: Simulation,
    film: Option<FilmReader>,
    snapshot: Snapshot,
    is_exact: bool,
}

impl Replay {
    /// The first hero's whole way, from the film or else by playing the proof.
    pub(crate) fn footprints(&self) -> Result<Vec<Footprint>, Unverified> {
        if self.has_film() {
            return Ok(self.filmed_footprints()?);
        }
        self.check_playable()?;
        let mut playback = self.play()?;
        let mut footprints = Vec::new();
        while playback.step()? {
            let snapshot = playback.snapshot();
            let hero = snapshot.hero(Seat::FIRST);
            footprints.push(Footprint {
                fought_seconds: snapshot.fought_seconds,
                at: hero.position.now,
                aim: hero.aim,
                score: snapshot.score.points,
            });
        }
        Ok(footprints)
    }

    /// Starts to play it back. This fails only for a proof alone that cannot be played, or a damaged film.
    pub fn play(&self) -> Result<Playback, Unverified> {
        let script = Script { replay: self.clone(), branch: None };
        let verifier = Verifier::new(&script);
        let game = self.opening.start();
        let film = self.has_film().then(|| FilmReader::new(self.clone()));
        let mut playback = Playback { snapshot: game.snapshot(), script, verifier, game, film, is_exact: false };
        playback.go_to(0)?;
        Ok(playback)
    }
}

impl Playback {
    /// Moves on by a tick, and says whether there was one.
    pub fn step(&mut self) -> Result<bool, Unverified> {
        let before = self.ticks();
        if self.is_exact {
            self.verifier.advance_to(before + 1, &self.script);
        }
        self.go_to(before + 1)?;
        Ok(self.ticks() > before)
    }

    /// Goes to this game time, or to the nearer end. With no film, it first plays the proof that far.
    pub fn seek(&mut self, seconds: f64) -> Result<(), Unverified> {
        self.go_to(self.replay().ticks_at(seconds))
    }

    /// What can be seen now.
    pub fn state(&self) -> State {
        State::of(&self.snapshot)
    }

    /// Whether what can be seen comes from the rules rather than the film.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// As [`Replay::verify`]. Afterwards, each seek is exact as far as the proof holds.
    pub fn verify(&mut self) -> Result<Report, Unverified> {
        self.verifier.advance_to(u64::MAX, &self.script);
        self.go_to(self.ticks())?;
        self.verifier.verdict.clone().expect("the verifier stops only with a verdict")
    }

    /// The run as it was at this tick, to play on with.
    pub fn take_over(&mut self) -> Result<Simulation, Unverified> {
        self.game_at(self.ticks())
    }

    pub(crate) fn replay(&self) -> &Replay {
        &self.script.replay
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.snapshot.ticks
    }

    pub(crate) fn verdict(&self) -> Option<&Result<Report, Unverified>> {
        self.verifier.verdict.as_ref()
    }

    /// The last tick that can be shown without playing more of the proof.
    pub(crate) fn ticks_ready(&self) -> u64 {
        if self.film.is_some() { self.script.ticks() } else { self.verifier.reach().unwrap_or_default() }
    }

    /// How much of the proof has been played, from 0 to 1.
    pub(crate) fn fraction_verified(&self) -> f64 {
        self.verifier.reach().unwrap_or_default() as f64 / self.script.ticks().max(1) as f64
    }

    /// Plays one more tick of the proof, so that a window can spread that over its frames.
    pub(crate) fn verify_ahead(&mut self) {
        self.verifier.advance_to(self.verifier.reach().unwrap_or_default() + 1, &self.script);
    }

    pub(crate) fn go_to(&mut self, ticks: u64) -> Result<(), Unverified> {
        if self.film.is_none() {
            self.verifier.advance_to(ticks, &self.script);
        }
        let ticks = ticks.min(self.ticks_ready());
        self.is_exact = self.verifier.reach().is_some_and(|reach| ticks <= reach);
        if self.is_exact {
            self.verifier.bring(&mut self.game, ticks, &self.script)?;
            self.show_game();
        } else if let Some(film) = &mut self.film {
            self.snapshot = film.snapshot_at(ticks)?;
        } else {
            // With no film, only the proof's own fault can have left nothing to show.
            self.replay().check_playable()?;
        }
        Ok(())
    }

    /// The same inputs from this tick on, under `config`.
    pub(super) fn branch(&mut self, config: Config) -> Result<Self, Unverified> {
        let game = self.take_over()?;
        let script = Script { replay: self.replay().clone(), branch: Some((game.ticks(), config)) };
        let verifier = self.verifier.branch(game.clone());
        let snapshot = self.snapshot.clone();
        let mut branch = Self { script, verifier, game, film: None, snapshot, is_exact: true };
        branch.show_game();
        Ok(branch)
    }

    /// A branch shows its config at the tick where it leaves, so that a paused viewer sees the change at once.
    fn show_game(&mut self) {
        if let Some((start, config)) = &self.script.branch
            && *start == self.game.ticks()
        {
            let mut retuned = self.game.clone();
            retuned.set_config(config);
            retuned.update_snapshot(&mut self.snapshot);
        } else {
            self.game.update_snapshot(&mut self.snapshot);
        }
    }

    /// A recording of the run up to this tick, to play on with as practice.
    pub(crate) fn record_from_here(&mut self) -> Result<Recorder, Unverified> {
        let now = self.ticks();
        let as_recorded = self.script.branch.as_ref().map_or(now, |(start, _)| now.min(*start));
        let mut kept = self.replay().clone();
        kept.chunks.retain(|chunk| chunk.ticks.end <= as_recorded);
        // The whole chunks are shared, and the rest is recorded again.
        let mut recorder = Recorder::resume(self.game_at(kept.ticks())?, kept)?;
        self.game_at(now)?;
        for ticks in recorder.simulation().ticks()..now {
            self.script.record_tick(ticks, &mut recorder)?;
        }
        recorder.edit(Edit::TakenOver);
        Ok(recorder)
    }

    fn game_at(&mut self, ticks: u64) -> Result<Simulation, Unverified> {
        self.replay().check_playable()?;
        self.verifier.advance_to(ticks, &self.script);
        match &self.verifier.verdict {
            Some(Err(why)) if self.verifier.reach().is_none_or(|reach| reach < ticks) => return Err(why.clone()),
            _ => self.verifier.bring(&mut self.game, ticks, &self.script)?,
        }
        Ok(self.game.clone())
    }
}
