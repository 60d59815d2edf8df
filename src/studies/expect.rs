//! Reads what every row of a survey must meet, as in `win_share>=0.5`, and checks the rows against it.

use std::{
    cmp::Ordering::{self, Equal, Greater, Less},
    str::FromStr,
};

use super::{
    figure::Figure,
    survey::{Group, Results},
};

#[derive(Clone, Copy)]
struct Comparison {
    sign: &'static str,
    /// The ways in which a figure may lie from the bound.
    allowed: &'static [Ordering],
}

/// The longer signs come first, since they contain the shorter ones.
const COMPARISONS: [Comparison; 7] = [
    Comparison { sign: ">=", allowed: &[Greater, Equal] },
    Comparison { sign: "<=", allowed: &[Less, Equal] },
    Comparison { sign: "==", allowed: &[Equal] },
    Comparison { sign: "!=", allowed: &[Less, Greater] },
    Comparison { sign: ">", allowed: &[Greater] },
    Comparison { sign: "<", allowed: &[Less] },
    Comparison { sign: "=", allowed: &[Equal] },
];

#[derive(Clone)]
pub(crate) struct Expectation {
    pub figure: Figure,
    comparison: Comparison,
    bound: f64,
}

impl FromStr for Expectation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        for comparison in COMPARISONS {
            if let Some((name, bound)) = text.split_once(comparison.sign) {
                let figure: Figure = name.parse()?;
                return Ok(Self { figure, comparison, bound: figure.parse_value(bound)? });
            }
        }
        Err("expected a figure, a comparison and a number, in quotes for the shell, as in 'win_share>=0.5'".into())
    }
}

impl Expectation {
    /// Says how `group` falls short, if it does.
    fn failure(&self, group: &Group) -> Option<String> {
        let &Self { figure, comparison: Comparison { sign, allowed }, bound } = self;
        let sample = group.sample();
        let value = figure.of(&sample);
        let most = figure.most(&sample);

        // A figure that was cut off may really be anywhere from `value` to `most`, and all of that range must pass.
        // It is enough to try both ends and the point nearest to the bound.
        let candidates = [value, bound.clamp(value, most), most];
        if candidates.iter().all(|candidate| allowed.contains(&candidate.total_cmp(&bound))) {
            return None;
        }
        let found = if most == f64::INFINITY {
            format!("at least {value}, where --seconds cut it off")
        } else if most > value {
            format!("from {value} to {most}, as --seconds stopped runs before their end")
        } else {
            value.to_string()
        };
        Some(format!("expected {figure}{sign}{bound}, but for {} it is {found}", group.name()))
    }
}

impl Results<'_> {
    /// A line for each row and expectation that is not met.
    pub fn failures(&self, expectations: &[Expectation]) -> Vec<String> {
        let mut failures = Vec::new();
        for expectation in expectations {
            failures.extend(self.groups.iter().filter_map(|group| expectation.failure(group)));
        }
        failures
    }
}
