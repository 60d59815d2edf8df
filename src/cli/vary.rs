//! The values of `--vary`: lists, ranges, and the grid of several keys.

use super::output::Failure;
use crate::config::{Config, NumericKey, excerpt};

const MOST_VALUES: usize = 100;
/// A range with no step has this many values.
const USUAL_VALUES: f64 = 5.0;

/// The values of each key.
pub(super) fn axes(varied: &[(String, String)], config: &Config) -> Result<Vec<Vec<String>>, Failure> {
    let axis = |(index, (key, list)): (usize, &(String, String))| {
        if varied[..index].iter().any(|(earlier, _)| earlier == key) {
            return Err(Failure::BadInput(format!(
                "--vary names `{}` twice; give all its values in one list",
                excerpt(key)
            )));
        }
        let mut values = Vec::new();
        for item in split_outside_brackets(list) {
            match item.split_once("..") {
                Some((from, rest)) => values.extend(range(item, from, rest, &NumericKey::of(key, config)?)?),
                None => values.push(item.to_owned()),
            }
            if values.len() > MOST_VALUES {
                return Err(Failure::BadInput(format!("--vary takes at most {MOST_VALUES} values")));
            }
        }
        Ok(values)
    };
    varied.iter().enumerate().map(axis).collect()
}

/// Every way to take one value from each axis, with the last changing fastest.
pub(super) fn grid(axes: &[Vec<String>]) -> Vec<Vec<String>> {
    axes.iter().fold(vec![Vec::new()], |cells, axis| {
        cells.iter().flat_map(|cell| axis.iter().map(|value| [cell.clone(), vec![value.clone()]].concat())).collect()
    })
}

/// Reads `A..B` or `A..B:STEP`, which include both ends. It gives one value too many rather than all of a huge range.
fn range(item: &str, from: &str, rest: &str, key: &NumericKey) -> Result<Vec<String>, Failure> {
    let refusal = || {
        Failure::BadInput(format!("`{}` is not a range such as 7..28, or 7..28:7 with a step above 0", excerpt(item)))
    };
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(refusal);
    let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
    let (from, to) = (number(from)?, number(to.trim_start_matches('='))?);
    let (stride, is_given) = step
        .map_or(Ok(((to - from).abs() / (USUAL_VALUES - 1.0), false)), |step| number(step).map(|step| (step, true)))?;
    if is_given && stride <= 0.0 {
        return Err(refusal());
    }
    let steps = if from == to { 0 } else { ((to - from).abs() / stride + 1e-9) as usize };
    let values = (0..=steps.min(MOST_VALUES)).map(|index| from + (to - from).signum() * stride * index as f64);
    // Sums of decimal steps carry rounding dust.
    let tidy = |value: f64| if key.is_whole && !is_given { value.round() } else { (value * 1e9).round() / 1e9 };
    let mut values: Vec<_> = values.map(|value| (tidy(value) + 0.0).to_string()).collect();
    values.dedup();
    Ok(values)
}

/// A value may itself be a list, as in `hero.start=[0,100],[0,300]`.
fn split_outside_brackets(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = move |c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).collect()
}
