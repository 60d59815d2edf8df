//! Tests of the client, driven frame by frame with made-up devices and no window or renderer.

// These make `Game`, which every test drives, and a stand-in for the daily board.
mod boxes;
mod devices;
mod drawn_text;
mod fake_board;
mod game;
mod rooms;
mod rows;

mod board;
mod campaign_progress;
mod clips;
mod designing;
mod drawn_text_faults;
mod earning;
mod first_minute;
mod frames;
mod hands;
mod lab;
mod links;
mod live_config;
mod menus;
mod old_saves;
mod outbox;
mod overseer;
mod own_campaigns;
mod phone_layout;
mod replays;
mod saves;
mod scores;
mod seats;
mod shared_levels;
mod show;
mod together;
mod touchscreen;
mod transfer;
mod trials;
mod viewer;
mod workshop;
