//! What decides a run before it starts: the config, the campaign and the setup.
//!
//! The config's keys as types are in `model`. All that deals in TOML text is in `toml`.

pub(crate) mod campaign;
pub(crate) mod draft;
mod editor_schema;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod file;
mod numeric;
mod salvage;
mod setup;
mod share;
mod toml;
mod trial;
mod values;
pub(crate) mod workload;

pub use campaign::Campaign;
pub(crate) use editor_schema::schema_for_editors;
pub(crate) use numeric::{NumericKey, assigned};
pub(crate) use setup::one_for_each_seat;
pub use setup::{Difficulty, NoSuchWave, Setup};
pub(crate) use share::ShareCode;
pub use trial::Trial;
pub(crate) use values::Change;
pub use values::Config;

pub use self::toml::ConfigError;
pub(crate) use self::toml::{TomlText, excerpt, keyword, printable};
