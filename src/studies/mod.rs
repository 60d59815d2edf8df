//! Many runs: one study, a survey of several, and the questions that can be asked of them.

mod charts;
mod compare;
mod expect;
mod fairness;
mod figure;
mod figures;
mod heat_map;
mod page;
mod statistics;
mod study;
mod survey;
mod table;
mod tune;

pub(crate) use expect::Expectation;
pub(crate) use figure::Figure;
pub use figures::{Figures, Median};
pub use study::{Findings, Study, StudyError};
pub(crate) use survey::{Contrast, Survey, Variant};
pub(crate) use tune::{Search, Tuned};
