//! What decides a run before it starts: the config, the campaign and the setup, and how they are
//! checked.

mod body;
pub(crate) mod campaign;
mod cannon;
mod check;
mod document;
pub(crate) mod draft;
mod editor_schema;
mod error;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod file;
mod fitted;
mod ladder;
pub(crate) mod mode;
mod numeric;
pub(crate) mod pattern;
pub(crate) mod roster;
mod schema;
mod sector;
mod setup;
mod share;
mod ship;
mod source;
#[cfg(not(target_family = "wasm"))]
mod splice;
mod suggest;
pub(crate) mod tuning;
mod upgrade;
mod upgrade_tuning;
mod values;
pub(crate) mod workload;
mod zones;

pub use campaign::Campaign;
pub(crate) use editor_schema::schema_for_editors;
pub use error::ConfigError;
pub(crate) use error::{excerpt, printable};
pub(crate) use ladder::Rung;
pub use mode::Mode;
pub(crate) use numeric::NumericKey;
pub use roster::RobotKind;
pub(crate) use sector::Sector;
pub use setup::{Difficulty, NoSuchWave, Setup};
pub(crate) use share::Shared;
pub(crate) use ship::Ship;
pub(crate) use source::Source;
pub(crate) use suggest::keyword;
pub(crate) use tuning::Tuning;
pub(crate) use upgrade::Upgrade;
pub(crate) use values::Change;
pub use values::Config;
pub(crate) use zones::{Falloff, Zone, Zones};
