//! The same inputs under another config, and where that first makes a difference.

use super::{error::Unverified, playback::Playback, script::Script};
use crate::{
    config::{Change, Config},
    simulation::Simulation,
    snapshot::Snapshot,
};

/// Less than this, in units or in points of shield, cannot be seen.
const VISIBLE: f32 = 0.5;
/// A death that comes no more than this much later was not spared.
const GRACE_SECONDS: f64 = 1.0;

/// A branch of a replay. It leaves from the tick on show rather than from the start, because small
/// differences grow, and would soon hide the one that was asked about.
pub(crate) struct WhatIf {
    pub playback: Playback,
    /// The tick at which it leaves the recorded run.
    pub start: u64,
    pub config: Config,
    pub changes: Vec<Change>,
    /// The game time at which it first looks different, and how.
    pub parting: Option<(f64, String)>,
    /// What became of the next death, once that is known.
    pub fate: Option<String>,
    /// The recorded run and the branch, side by side, until both are known.
    search: Option<[Side; 2]>,
}

struct Side {
    script: Script,
    game: Simulation,
    snapshot: Snapshot,
    /// The game time of its first death since the branch.
    death: Option<f64>,
}

impl Side {
    fn of(playback: &mut Playback) -> Result<Self, Unverified> {
        let game = playback.take_over()?;
        Ok(Self { script: playback.script.clone(), snapshot: game.snapshot(), game, death: None })
    }

    /// Says whether there was a tick to play.
    fn step(&mut self) -> bool {
        let has_played = self.game.ticks() < self.script.ticks() && self.script.play_tick(&mut self.game).is_ok();
        self.game.update_snapshot(&mut self.snapshot);
        if has_played && self.death.is_none() && self.snapshot.fatality().is_some() {
            self.death = self.game.deaths().last().map(|death| death.seconds);
        }
        has_played
    }
}

impl WhatIf {
    pub fn new(recorded: &mut Playback, config: &Config) -> Result<Self, Unverified> {
        let changes = config.changes_from(&recorded.replay().config_at(recorded.ticks())?);
        let mut playback = recorded.branch(config.clone())?;
        let search = Some([Side::of(recorded)?, Side::of(&mut playback)?]);
        Ok(Self {
            start: playback.ticks(),
            playback,
            config: config.clone(),
            changes,
            parting: None,
            fate: None,
            search,
        })
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Compares one more tick.
    pub fn search_ahead(&mut self) {
        let Some([recorded, branch]) = &mut self.search else { return };
        let has_recorded_played = recorded.step();
        let has_branch_played = branch.step();
        if self.parting.is_none() && has_recorded_played {
            self.parting = difference(&recorded.snapshot, &branch.snapshot).map(|how| (recorded.snapshot.seconds, how));
        }
        let is_settled = |was: f64| !has_branch_played || branch.snapshot.seconds > was + GRACE_SECONDS;
        let fate = match (recorded.death, branch.death) {
            (Some(was), Some(is)) => Some(format!("The death at {was:.2} s still comes, at {is:.2} s.")),
            (Some(was), None) if is_settled(was) => Some(format!("The death at {was:.2} s is spared.")),
            (None, Some(is)) if !has_recorded_played || recorded.snapshot.seconds > is + GRACE_SECONDS => {
                Some(format!("There is a new death, at {is:.2} s."))
            }
            _ => None,
        };
        if self.fate.is_none() {
            self.fate = fate;
        }
        if (self.parting.is_some() && self.fate.is_some()) || !(has_recorded_played || has_branch_played) {
            self.search = None;
        }
    }
}

/// The first thing that a viewer would notice between two runs at the same tick.
fn difference(was: &Snapshot, is: &Snapshot) -> Option<String> {
    let hero = if was.heroes.len() == 1 { "the hero" } else { "a hero" };
    if is.tally.deaths > was.tally.deaths {
        return Some(format!("{hero} dies"));
    }
    if is.tally.deaths < was.tally.deaths {
        return Some(format!("{hero} does not die"));
    }
    if was.robots.len() != is.robots.len() {
        return Some(format!("{} robots are alive, not {}", is.robots.len(), was.robots.len()));
    }
    if was.score.points != is.score.points {
        return Some(format!("the score is {}, not {}", is.score.points, was.score.points));
    }
    for (old, new) in was.heroes.iter().zip(&is.heroes) {
        if (old.shield - new.shield).abs() > VISIBLE {
            return Some(format!("the shield is {:.1}, not {:.1}", new.shield, old.shield));
        }
        if old.position.now.distance(new.position.now) > VISIBLE {
            return Some(format!("{hero} is elsewhere"));
        }
    }
    if was.beams.now.iter().any(|beam| is.beams.distance(beam.end().into()) > VISIBLE) {
        return Some("a beam is elsewhere".into());
    }
    let has_moved = was.robots.iter().zip(&is.robots).any(|(a, b)| a.position.now.distance(b.position.now) > VISIBLE);
    has_moved.then(|| "a robot is elsewhere".into())
}
