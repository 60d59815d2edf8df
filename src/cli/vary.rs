//! Reads the values of `--vary`: lists, ranges, and the grid of several keys.

use super::output::Failure;
use crate::config::{Campaign, Config, NumericKey, excerpt};

const MOST_VALUES: usize = 100;
/// A range with no step has this many values.
const USUAL_VALUES: f64 = 5.0;

/// The values of each key that is varied.
pub(super) fn axes(
    varied: &[(String, String)],
    config: &Config,
    campaign: &Campaign,
) -> Result<Vec<Vec<String>>, Failure> {
    let mut axes = Vec::new();
    for (index, (key, list)) in varied.iter().enumerate() {
        if varied[..index].iter().any(|(earlier, _)| earlier == key) {
            let key = excerpt(key);
            return Err(Failure::BadInput(format!("--vary names `{key}` twice; give all its values in one list")));
        }
        axes.push(axis(key, list, config, campaign)?);
    }
    Ok(axes)
}

fn axis(key: &str, list: &str, config: &Config, campaign: &Campaign) -> Result<Vec<String>, Failure> {
    let mut values = Vec::new();
    for item in split_outside_brackets(list) {
        if item.contains("..") {
            let key = NumericKey::of(key, config, campaign)?;
            let range = ValueRange::parse(item).ok_or_else(|| not_a_range(item))?;
            values.extend(range.values(&key));
        } else {
            values.push(item.to_owned());
        }
        if values.len() > MOST_VALUES {
            return Err(Failure::BadInput(format!("--vary takes at most {MOST_VALUES} values")));
        }
    }
    Ok(values)
}

fn not_a_range(item: &str) -> Failure {
    Failure::BadInput(format!("`{}` is not a range such as 7..28, or 7..28:7 with a step above 0", excerpt(item)))
}

/// Every way to take one value from each axis, with the last changing fastest.
pub(super) fn grid(axes: &[Vec<String>]) -> Vec<Vec<String>> {
    let mut cells = vec![Vec::new()];
    for axis in axes {
        let mut longer_cells = Vec::new();
        for cell in &cells {
            for value in axis {
                let mut longer = cell.clone();
                longer.push(value.clone());
                longer_cells.push(longer);
            }
        }
        cells = longer_cells;
    }
    cells
}

/// A range includes both its ends, and may run downwards.
struct ValueRange {
    from: f64,
    to: f64,
    step: Option<f64>,
}

impl ValueRange {
    /// Reads `A..B` or `A..B:STEP`. Rust's `A..=B` means the same.
    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let (from, rest) = text.split_once("..")?;
        let (to, step) = match rest.split_once(':') {
            Some((to, step)) => (to, Some(number(step)?)),
            None => (rest, None),
        };
        if step.is_some_and(|step| step <= 0.0) {
            return None;
        }
        Some(Self { from: number(from)?, to: number(to.trim_start_matches('='))?, step })
    }

    /// A huge range gives just one value too many, which is enough for it to be refused.
    fn values(&self, key: &NumericKey) -> Vec<String> {
        let Self { from, to, step } = *self;
        let length = (to - from).abs();
        let direction = (to - from).signum();
        let stride = step.unwrap_or(length / (USUAL_VALUES - 1.0));
        let steps = if from == to { 0 } else { (length / stride + 1e-9) as usize };
        let rounds_to_whole = key.is_whole && step.is_none();

        let mut values = Vec::new();
        for index in 0..=steps.min(MOST_VALUES) {
            let exact = from + direction * stride * index as f64;
            // Sums of decimal steps carry rounding dust.
            let value = if rounds_to_whole { exact.round() } else { (exact * 1e9).round() / 1e9 };
            // Adding zero turns -0 into 0.
            values.push((value + 0.0).to_string());
        }
        values.dedup();
        values
    }
}

/// A value may itself be a list, as in `hero.start=[0,100],[0,300]`.
fn split_outside_brackets(list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, letter) in list.char_indices() {
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                items.push(list[start..index].trim());
                start = index + 1;
            }
            _ => {}
        }
    }
    items.push(list[start..].trim());
    items
}
