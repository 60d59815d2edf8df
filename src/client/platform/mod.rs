//! All that differs between a desktop and a browser. Both files offer the same names.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod host;

#[cfg(target_family = "wasm")]
pub use host::main;
pub(crate) use host::{CAN_QUIT, Host, check_graphics, publish};
