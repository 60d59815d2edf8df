//! Reading and writing the save without ever losing what it holds.

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::client::platform::Host;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unreadable {
    Newer,
    Damaged,
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Saved, Unreadable> {
    #[derive(Deserialize)]
    struct Anything {}
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::Damaged);
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    match serde_json::from_str::<Versioned<Anything>>(&text) {
        Ok(header) if header.format > FORMAT => Err(Unreadable::Newer),
        _ => serde_json::from_str(&text).map(|file: Versioned<Saved>| file.contents).map_err(|_| Unreadable::Damaged),
    }
}

/// What is stored, or else the defaults, and anything that the user should be told.
pub(super) fn load(host: &Host) -> (Saved, Option<String>) {
    // A folder that cannot be written to cannot be locked, but can still be read.
    let _lock = host.lock_save();
    let mut saved = Saved::default();
    match read(host) {
        Ok((found, notice)) => {
            if let Some(found) = found {
                saved.absorb(&found);
                saved.settings = found.settings;
            }
            (saved, notice)
        }
        Err(problem) => (saved, Some(problem)),
    }
}

/// Merges `saved` with what is stored, which another copy of the game may have changed, and stores
/// the result. Either way, any text returned is for the user.
pub(crate) fn store(host: &Host, saved: &mut Saved, keeps_own_settings: bool) -> Result<Option<String>, String> {
    let not_saved = |error| format!("Scores and settings could not be saved: {error}");
    let _lock = host.lock_save().map_err(not_saved)?;
    let (found, notice) = read(host)?;
    found.iter().for_each(|found| saved.absorb(found));
    let settings = found.filter(|_| !keeps_own_settings).map_or(saved.settings.clone(), |found| found.settings);
    let file = Versioned { format: FORMAT, contents: Saved { settings, ..saved.clone() } };
    host.write_save(&format!("{:#}\n", serde_json::json!(file))).map_err(not_saved)?;
    Ok(notice)
}

/// An error means that the save must not be written over.
fn read(host: &Host) -> Result<(Option<Saved>, Option<String>), String> {
    let bytes = host
        .read_save(MAX_BYTES as u64 + 1)
        .map_err(|error| format!("The save cannot be read, so nothing is saved: {error}"))?;
    match bytes.as_deref().map(parse).transpose() {
        Ok(found) => Ok((found, None)),
        Err(Unreadable::Newer) => {
            Err("The save is from a newer Doomsweep. It is left as it is, and nothing is saved.".into())
        }
        Err(Unreadable::Damaged) => match host.set_save_aside() {
            Ok(place) => Ok((None, Some(format!("The save was damaged. It is kept as {place}")))),
            Err(error) => Err(format!("The save is damaged and cannot be set aside, so nothing is saved: {error}")),
        },
    }
}
