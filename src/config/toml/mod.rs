//! TOML text as people write it: reading it, checking it, saying what was probably meant, and editing it in place.

mod check;
mod document;
mod error;
mod migrations;
mod schema;
#[cfg(not(target_family = "wasm"))]
mod splice;
mod suggest;
mod text;

pub(super) use check::{Places, check, check_config, merge, schema_of_key};
pub(super) use document::{insert, remove, set, text_of};
pub use error::ConfigError;
pub(super) use error::Place;
pub(crate) use error::{excerpt, printable};
pub(super) use migrations::{current_name, had_keys_in, migration_of};
pub(super) use schema::{DEFAULTS, SCHEMA, schema_of};
#[cfg(not(target_family = "wasm"))]
pub(super) use splice::with_value;
pub(crate) use suggest::keyword;
pub(super) use suggest::{closest, join, spells};
pub(crate) use text::TomlText;
