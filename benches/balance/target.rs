//! Says what a target is made of, and when it is met.

use crate::studies::Studies;

pub struct Target {
    /// What the target is for, in the words of its row.
    pub purpose: &'static str,
    pub goal: Goal,
    pub unit: Unit,
    pub measure: fn(&Studies) -> f64,
}

#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
    Over(f64),
    Under(f64),
    /// Both ends are allowed.
    Between(f64, f64),
}

impl Goal {
    /// A figure that could not be measured is NaN, which meets no goal.
    pub fn is_met_by(self, figure: f64) -> bool {
        match self {
            Self::AtLeast(least) => figure >= least,
            Self::AtMost(most) => figure <= most,
            Self::Over(bound) => figure > bound,
            Self::Under(bound) => figure < bound,
            Self::Between(least, most) => (least..=most).contains(&figure),
        }
    }

    pub fn show(self, unit: Unit) -> String {
        match self {
            Self::AtLeast(least) => format!("at least {}", unit.show(least)),
            Self::AtMost(most) => format!("at most {}", unit.show(most)),
            Self::Over(bound) => format!("over {}", unit.show(bound)),
            Self::Under(bound) => format!("under {}", unit.show(bound)),
            Self::Between(least, most) => format!("{} to {}", unit.show(least), unit.show(most)),
        }
    }
}

/// How a figure is printed.
#[derive(Clone, Copy)]
pub enum Unit {
    /// A fraction, which is printed as a percentage.
    Fraction,
    Ratio,
    Seconds,
    Count,
}

impl Unit {
    pub fn show(self, figure: f64) -> String {
        match self {
            Self::Fraction => format!("{}%", (figure * 1000.0).round() / 10.0),
            Self::Ratio => format!("{}×", (figure * 100.0).round() / 100.0),
            Self::Seconds => format!("{figure:.0} s"),
            Self::Count => format!("{figure:.0}"),
        }
    }
}
