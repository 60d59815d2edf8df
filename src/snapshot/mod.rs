//! What can be seen of a run, as plain data. The rules fill a [`Snapshot`], and the picture, the
//! sound and the bots read it and nothing else.

mod census;
mod cue;
mod event;
mod rounds;
mod scene;
mod state;
mod tally;
mod upgrades;

pub(crate) use census::Census;
pub use census::Crowd;
pub use cue::Cause;
pub(crate) use cue::{Cue, Fatality, Kill};
pub use event::{Event, WaveName};
pub use rounds::RoundReport;
pub(crate) use rounds::{ConsoleSnapshot, RoundsSnapshot};
pub(crate) use scene::{
    ArrivalSnapshot, BossSnapshot, HeroSnapshot, RobotSnapshot, ScoreSnapshot, ScrapSnapshot, Snapshot, Stance,
    WaveSnapshot,
};
pub use state::{FixtureState, HeroState, RobotId, RobotState, State};
pub use tally::{Death, Kills, Outcome, WaveReport};
pub(crate) use tally::{HeroTally, Tally, outcome_name, serialize_outcome};
pub(crate) use upgrades::{ChoiceSnapshot, Offer};
