//! What every row of a survey must meet, as in `win_share>=0.5`.

use std::{cmp::Ordering, str::FromStr};

use super::{figure::Figure, survey::Results};

/// Each sign with the ways in which a figure may lie from the bound. The longer signs come first, since they
/// hold the shorter ones.
const SIGNS: [(&str, &[Ordering]); 7] = [
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    (">", &[Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("=", &[Ordering::Equal]),
];

#[derive(Clone)]
pub(crate) struct Expectation {
    pub figure: Figure,
    sign: (&'static str, &'static [Ordering]),
    bound: f64,
}

impl FromStr for Expectation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let split = SIGNS.into_iter().find_map(|sign| Some((sign, text.split_once(sign.0)?)));
        let (sign, (name, bound)) = split
            .ok_or("expected a figure, a comparison and a number, in quotes for the shell, as in 'win_share>=0.5'")?;
        let figure: Figure = name.parse()?;
        Ok(Self { figure, sign, bound: figure.parse_value(bound)? })
    }
}

impl Results<'_> {
    /// A line for each row and expectation that is not met.
    pub fn failures(&self, expectations: &[Expectation]) -> Vec<String> {
        let cases =
            expectations.iter().flat_map(|expectation| self.groups.iter().map(move |group| (expectation, group)));
        let failures = cases.filter_map(|(&Expectation { figure, sign: (sign, allowed), bound }, group)| {
            let sample = group.sample();
            let (value, most) = (figure.of(&sample), figure.most(&sample));
            // A figure that was cut off may really be anywhere up to its most, and all of that must do.
            let is_met =
                [value, bound.clamp(value, most), most].iter().all(|it| allowed.contains(&it.total_cmp(&bound)));
            let found = match most {
                f64::INFINITY => format!("at least {value}, where --seconds cut it off"),
                _ if most > value => format!("from {value} to {most}, as --seconds stopped runs before their end"),
                _ => value.to_string(),
            };
            (!is_met).then(|| format!("expected {figure}{sign}{bound}, but for {} it is {found}", group.name()))
        });
        failures.collect()
    }
}
