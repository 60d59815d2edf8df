//! Tests the board from the outside, on 127.0.0.1.

mod fixtures;
#[path = "../support/online.rs"]
mod online;
mod operator;
mod players;
#[path = "../support/proxy.rs"]
mod proxy;
mod room_limits;
mod rooms;
mod routes;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod trials;
