//! Reading and writing the save without ever losing what it holds.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    format::{MAX_BYTES, Saved, Unreadable},
    settings::Settings,
};
use crate::client::platform::Host;

/// What the save holds, with anything that the user should be told. An error is for the user too.
pub(super) type Loaded = Result<(Saved, Option<String>), String>;

pub(super) fn load(host: &Host) -> Loaded {
    // A folder that cannot be written to cannot be locked, but can still be read.
    let _lock = host.lock_save();
    read(host)
}

/// Adds `ours` to what is stored, which another copy of the game may have changed. Of the settings it
/// writes only those that differ from `settings_before`.
pub(crate) fn store(host: &Host, ours: &Saved, settings_before: &Settings) -> Loaded {
    let _lock = host.lock_save().map_err(not_saved)?;
    let (mut saved, notice) = read(host)?;
    saved.progress.absorb(&ours.progress);
    saved.settings =
        merge_settings(saved.settings, settings_before, &ours.settings).map_err(|error| not_saved(error.into()))?;
    host.write_save(&saved.text()).map_err(not_saved)?;
    Ok((saved, notice))
}

/// Does to the `stored` settings whatever turned `before` into `after`.
fn merge_settings(stored: Settings, before: &Settings, after: &Settings) -> serde_json::Result<Settings> {
    let mut merged = json!(stored);
    apply_changes(&mut merged, &json!(before), &json!(after));
    // The queue is merged run by run, or one copy's list would replace the other's.
    let mut unsent = stored.unsent;
    unsent.retain(|run| !before.unsent.contains(run) && !after.unsent.contains(run));
    unsent.extend(&after.unsent);
    Ok(Settings { unsent, ..Settings::deserialize(merged)? })
}

/// This installation's secret, which is made the first time that it is needed. It is read afresh each time, so
/// that every copy of the game has the same one. There is none where nothing can be stored, since a name would
/// then belong to a secret that is soon lost.
pub(crate) fn secret(host: &Host) -> Option<String> {
    let _lock = host.lock_save();
    let (mut saved, _) = read(host).ok()?;
    if saved.secret.is_empty() {
        saved.secret = format!("{:032x}", rand::random::<u128>());
        host.write_save(&saved.text()).ok()?;
    }
    Some(saved.secret)
}

pub(super) fn replace_secret(host: &Host, secret: String) -> Result<(), String> {
    let _lock = host.lock_save().map_err(not_saved)?;
    let (saved, _) = read(host)?;
    host.write_save(&Saved { secret, ..saved }.text()).map_err(not_saved)
}

fn not_saved(error: std::io::Error) -> String {
    format!("Scores and settings could not be saved: {error}")
}

/// Does to `target` whatever turned `before` into `after`, field by field.
fn apply_changes(target: &mut Value, before: &Value, after: &Value) {
    if before == after {
        return;
    }
    match (target, before, after) {
        (Value::Object(target), Value::Object(old), Value::Object(new)) => {
            target.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, value) in new.iter().filter(|&(key, value)| *value != before[key]) {
                apply_changes(target.entry(key).or_insert(Value::Null), &before[key], value);
            }
        }
        (target, ..) => *target = after.clone(),
    }
}

/// Reads the save, and mends it if it is damaged. An error means that the save must not be written over.
fn read(host: &Host) -> Loaded {
    let bytes = host
        .read_save(MAX_BYTES as u64 + 1)
        .map_err(|error| format!("The save cannot be read, so nothing is saved: {error}"))?;
    let (saved, problem) = match bytes.as_deref().map(Saved::parse) {
        None => return Ok((Saved::default(), None)),
        Some(Ok((saved, lost))) if lost.is_empty() => return Ok((saved, None)),
        Some(Ok((saved, lost))) => (saved, format!("The save was read except for {}.", first_few(&lost))),
        Some(Err(Unreadable::Damaged)) => (Saved::default(), "The save was damaged.".into()),
        Some(Err(Unreadable::Newer)) => {
            return Err("The save is from a newer Doomsweep. It is left as it is, and nothing is saved.".into());
        }
    };
    let mended = host.copy_save_aside().and_then(|place| host.write_save(&saved.text()).map(|()| place));
    match mended {
        Ok(place) => Ok((saved, Some(format!("{problem} The original is kept as {place}")))),
        Err(error) => Err(format!("{problem} It cannot be set aside, so nothing is saved: {error}")),
    }
}

/// A list such as "a, b, c and 4 more".
fn first_few(names: &[String]) -> String {
    const MOST_NAMED: usize = 3;
    if names.len() <= MOST_NAMED {
        names.join(", ")
    } else {
        format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
    }
}
