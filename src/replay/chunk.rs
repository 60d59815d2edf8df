//! A few seconds of a run: its proof and its film, which decode with no other chunk.

use std::ops::Range;

use super::{
    container::{MOST_BYTES, encode, record, unpack},
    error::ReplayError,
    proof::Proof,
};
use crate::packing::pack;

/// This is over four hours at the usual tick rate.
const MOST_TICKS: u64 = 2_000_000;
const MOST_EDITS: usize = 50_000;
const MOST_CHUNKS: usize = 20_000;

pub(crate) struct Chunk {
    /// The chunk's bytes in the file.
    pub record: Vec<u8>,
    /// The ticks that have been played as it begins, and as it ends.
    pub(super) ticks: Range<u64>,
    pub(super) proof: Proof,
    /// Where the packed film is in the record. A proof that is sent alone has none.
    film: Range<usize>,
    proof_bytes: usize,
}

impl Chunk {
    pub(super) fn new(start: u64, proof: Proof, packed_film: &[u8]) -> Self {
        let encoded = proof.encode();
        Self::of(start, proof, encoded.len(), &encode(&(pack(&encoded), packed_film)), packed_film.len())
    }

    pub(super) fn read(start: u64, payload: &[u8], seats: usize) -> Result<Self, ReplayError> {
        let ((proof, film), []) = postcard::take_from_bytes::<(&[u8], &[u8])>(payload)? else {
            return Err(ReplayError::damaged("a chunk is longer than its parts"));
        };
        let encoded = unpack(proof)?;
        Ok(Self::of(start, Proof::decode(&encoded, start, seats)?, encoded.len(), payload, film.len()))
    }

    fn of(start: u64, proof: Proof, proof_bytes: usize, payload: &[u8], film_bytes: usize) -> Self {
        let record = record(payload);
        let ticks = start..start + proof.ticks() as u64;
        let film = record.len() - film_bytes..record.len();
        Self { record, ticks, proof, film, proof_bytes }
    }

    pub(super) fn packed_film(&self) -> &[u8] {
        &self.record[self.film.clone()]
    }
}

/// What a replay has used of its limits. The recorder stops at them, and the reader refuses what is past them.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub file_bytes: usize,
    proof_bytes: usize,
    edits: usize,
    bookmarks: usize,
    chunks: usize,
}

impl Usage {
    pub fn add(&mut self, chunk: &Chunk) -> Result<(), ReplayError> {
        self.file_bytes += chunk.record.len();
        self.proof_bytes += chunk.proof_bytes;
        self.edits += chunk.proof.edits.len();
        self.bookmarks += chunk.proof.bookmarks.len();
        self.chunks += 1;
        let limits = [
            (self.file_bytes, MOST_BYTES, "bytes"),
            (self.proof_bytes, MOST_BYTES, "bytes of unpacked proof"),
            (chunk.ticks.end as usize, MOST_TICKS as usize, "ticks"),
            (self.edits, MOST_EDITS, "edits and pauses"),
            (self.bookmarks, MOST_EDITS, "waves, deaths and chains"),
            (self.chunks, MOST_CHUNKS, "chunks"),
        ];
        match limits.into_iter().find(|(used, most, _)| used > most) {
            Some((_, most, what)) => Err(ReplayError::new(format!("the replay is past the limit of {most} {what}"))),
            None => Ok(()),
        }
    }
}
