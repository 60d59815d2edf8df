//! Players that read a snapshot and produce an intent.
//!
//! A bot sees what the picture shows, as it was one reaction time ago. It knows only its own position
//! and cooldowns at once, as a player's hands do.
//!
//! At each glance the `pilot` takes a look (`sight`), decides what it wants (`strategy`, helped by `aim`, `bosses`,
//! `partners` and `choose`), finds the safest keys for that (`dodge`, helped by `light`), and presses them with a person's delays (`hands`).
//!
//! In its round as the Overseer it asks `overseer` instead.
//!
//! A bot is a pair of hands, a `style` and a set of `weights`.

mod aim;
mod bosses;
mod bot;
mod choose;
mod dodge;
mod hands;
mod light;
mod overseer;
mod partners;
mod pilot;
mod sight;
mod strategy;
mod style;
mod team;
mod threat;
mod weights;

pub use bot::Bot;
pub(crate) use bot::Mind;
pub(crate) use pilot::Pilot;
pub(crate) use style::{Aim, Post, Style, Taste};
pub(crate) use team::{Team, party_for};
pub(crate) use weights::Weights;
