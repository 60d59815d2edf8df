//! The client, driven frame by frame with made-up devices and no window or renderer.

mod board;
mod earning;
mod first_minute;
mod frames;
mod game;
mod hands;
mod lab;
mod links;
mod live_config;
mod menus;
mod outbox;
mod own_campaigns;
mod replays;
mod saves;
mod scores;
mod show;
mod touchscreen;
mod transfer;
mod workshop;
