//! System tests that need no display, graphics card or sound. They share one binary, because each
//! binary links Bevy again.

mod balance;
mod bosses;
mod campaigns;
mod cannon;
mod choices;
mod cli;
mod clones;
mod config;
mod crowds;
mod events;
mod fairness;
mod files;
mod fuzz;
mod geometry;
mod hero;
mod install;
mod kill_zone;
mod layers;
mod manual;
mod modes;
mod overtime;
mod patterns;
mod pinned;
mod released;
mod replays;
mod robots;
mod scenes;
mod score;
mod seats;
mod ships;
mod support;
mod training;
mod upgrades;
mod workshop;
