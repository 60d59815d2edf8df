//! Tests the board from the outside, on 127.0.0.1.

mod fixtures;
mod operator;
mod players;
mod routes;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod trials;
