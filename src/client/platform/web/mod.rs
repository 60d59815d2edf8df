//! A browser. `web/host.js` does what is far shorter in JavaScript.

mod drafts;
mod exchange;
mod host;
mod network;
mod replays;

pub(crate) use exchange::*;
pub(crate) use host::*;
pub(crate) use network::*;
