//! Prints the standard text of each licence that its arguments name, once.
//!
//! The arguments are SPDX expressions, as a crate's manifest has them. `scripts/notices` runs this tool for the
//! crates that ship no licence file.

use std::collections::BTreeMap;

use spdx::{Expression, ParseMode};

fn main() -> Result<(), String> {
    let mut texts = BTreeMap::new();
    for argument in std::env::args().skip(1) {
        let expression = Expression::parse_mode(&argument, ParseMode::LAX).map_err(|error| error.to_string())?;
        for requirement in expression.requirements() {
            let licence = requirement.req.license.id().ok_or(format!("{argument} is not a standard licence"))?;
            texts.insert(licence.name, licence.text());
        }
    }
    for (name, text) in texts {
        println!("\n======== The standard text of {name}\n\n{text}");
    }
    Ok(())
}
