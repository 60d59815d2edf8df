//! Compression and checksums, for what is stored or shared.

use std::io::{self, Read, Write};

use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};

pub(crate) fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Unpacking stops at `limit` bytes, however many a stranger's input would unpack to.
pub(crate) fn unpack(packed: &[u8], limit: usize) -> io::Result<Vec<u8>> {
    unpack_start(packed, limit).map(|(bytes, _)| bytes)
}

/// As [`unpack`], where other bytes may follow. The part of `packed` that was used is returned too.
pub(crate) fn unpack_start(packed: &[u8], limit: usize) -> io::Result<(Vec<u8>, &[u8])> {
    let mut decoder = DeflateDecoder::new(packed);
    let mut bytes = Vec::new();
    decoder.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let problem = format!("it unpacks to more than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
    }
    Ok((bytes, &packed[..decoder.total_in() as usize]))
}

/// The CRC-32 of some bytes, in little-endian order.
pub(crate) fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum().to_le_bytes()
}
