//! Plays many runs with no window, and makes statistics of them.
//!
//! A [`Study`] is one player on a row of seeds, and a [`Survey`] is several studies side by side. A survey's results
//! can be written as a `table`, `json`, `csv` or a `page`. A [`KeySearch`] runs studies until it finds the value of a
//! key that gives a wanted figure, and [`search`] looks for better ways to play.

mod charts;
mod compare;
mod csv;
mod expect;
mod fairness;
mod figure;
mod figure_text;
mod figures;
mod heat_map;
mod json;
mod medals;
mod page;
pub(crate) mod search;
mod statistics;
mod study;
mod survey;
mod table;
mod tune;
mod tuned;
mod wave_table;

pub(crate) use expect::Expectation;
pub(crate) use figure::Figure;
pub use figures::{Figures, Median, WaveFigures};
pub(crate) use medals::{MedalAdvice, find_gold, suggest_medals};
pub use study::{Findings, Study, StudyError};
pub(crate) use survey::{Contrast, Survey, Variant};
pub(crate) use tune::KeySearch;
pub(crate) use tuned::Tuned;
