//! The user's files.

mod read;
#[cfg(not(target_family = "wasm"))]
mod write;

pub(crate) use read::read_start;
#[cfg(not(target_family = "wasm"))]
pub(crate) use write::*;
