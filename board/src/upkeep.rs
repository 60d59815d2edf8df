//! Work on the stored replays that plays their proofs again.

use std::error::Error;

use doomsweep::replay::{Replay, Unverified};

use crate::{
    likeness::{Remade, remake},
    refusal::log,
    store::Store,
};

/// A board of version 1 kept each file as it was sent. Replacing them all can take hours, so it is done while the
/// board serves.
pub(crate) fn replace_uploads(store: &Store) -> rusqlite::Result<()> {
    for id in store.runs_with_uploads()? {
        if let Err(error) = replace_upload(store, id) {
            log(format!("error: the file of run {id} is left as it is, and is not served: {error}"));
        }
    }
    Ok(())
}

pub(crate) fn replace_upload(store: &Store, id: i64) -> Result<(), Box<dyn Error>> {
    let Some(file) = store.upload(id)? else { return Ok(()) };
    let sent = Replay::from_bytes(&file)?;
    let is_bot = sent.header().bot.is_some();
    match remake(&sent) {
        Ok(Remade { replay, likeness, .. }) => store.replace_upload(id, &replay, is_bot, Some(&likeness))?,
        Err(Unverified::OtherRules) => store.replace_upload(id, &sent, is_bot, None)?,
        Err(why) => return Err(why.into()),
    }
    Ok(())
}

/// Films the runs that a removal has lifted into a top ten.
pub(crate) fn make_missing_films(store: &Store) -> Result<(), Box<dyn Error>> {
    for id in store.runs_lacking_films()? {
        if let Some(proof) = store.replay(id)? {
            let filmed = Replay::from_bytes(&proof)?.rerecord(|_| {})?;
            store.add_film(id, &filmed)?;
        }
    }
    Ok(())
}
