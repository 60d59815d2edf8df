//! Reading and writing the user's files safely, whatever their paths turn out to be.

mod read;
#[cfg(not(target_family = "wasm"))]
mod write;

pub(crate) use read::read_start;
#[cfg(not(target_family = "wasm"))]
pub(crate) use write::*;
