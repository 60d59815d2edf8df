//! Starts the real binary on a virtual display and checks what it does there.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;
mod display;
mod picture;
mod replays;
