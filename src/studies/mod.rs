//! Plays many runs with no window, and makes statistics of them.
//!
//! A [`Study`] is one player on a row of seeds, and a [`Survey`] is several studies side by side. A survey's results
//! can be written as a `table`, `json`, `csv` or a `page`. A [`Search`] runs studies until it finds the value of a key
//! that gives a wanted figure.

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
mod page;
mod statistics;
mod study;
mod survey;
mod table;
mod tune;
mod tuned;

pub(crate) use expect::Expectation;
pub(crate) use figure::Figure;
pub use figures::{Figures, Median};
pub use study::{Findings, Study, StudyError};
pub(crate) use survey::{Contrast, Survey, Variant};
pub(crate) use tune::Search;
pub(crate) use tuned::Tuned;
