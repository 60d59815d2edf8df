//! After its header a replay is a row of records, each with its length and its checksum.

use serde::Serialize;

use super::error::ReplayError;
use crate::packing::{self, checksum};

/// The limit for a file, and also for all of its proof once that is unpacked.
pub(crate) const MOST_BYTES: usize = 32 << 20;
/// The limit for any one part once it is unpacked.
const MOST_UNPACKED: usize = 4 << 20;

/// The limit for any one list of a proof.
pub(super) const MOST_IN_A_LIST: usize = 10_000;

pub(super) fn record(payload: &[u8]) -> Vec<u8> {
    [&(payload.len() as u32).to_le_bytes(), &checksum(payload), payload].concat()
}

/// Takes the next record's payload from the front of `bytes`. There is none if the file ends within it.
pub(super) fn take_record<'a>(bytes: &mut &'a [u8]) -> Result<Option<&'a [u8]>, ReplayError> {
    let Some((length, rest)) = bytes.split_first_chunk() else { return Ok(None) };
    let Some((sum, rest)) = rest.split_first_chunk() else { return Ok(None) };
    let Some((payload, rest)) = rest.split_at_checked(u32::from_le_bytes(*length) as usize) else { return Ok(None) };
    if *sum != checksum(payload) {
        return Err(ReplayError::damaged("a checksum is wrong"));
    }
    *bytes = rest;
    Ok(Some(payload))
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("the file's types are plain data")
}

pub(super) fn unpack(packed: &[u8]) -> Result<Vec<u8>, ReplayError> {
    packing::unpack(packed, MOST_UNPACKED).map_err(ReplayError::damaged)
}

/// Reads the fields of an unpacked part in turn, so that each count is checked before its list is made.
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn value<T: serde::Deserialize<'a>>(&mut self) -> Result<T, ReplayError> {
        let (value, rest) = postcard::take_from_bytes(self.0)?;
        self.0 = rest;
        Ok(value)
    }

    pub fn list<T: serde::Deserialize<'a>>(&mut self, what: &str, most: usize) -> Result<Vec<T>, ReplayError> {
        let count: u64 = self.value()?;
        if count > most as u64 {
            return Err(ReplayError::damaged(format!("it has {count} {what} in one part, and the limit is {most}")));
        }
        (0..count).map(|_| self.value()).collect()
    }
}
