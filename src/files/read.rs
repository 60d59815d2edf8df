//! Reading a file that may be of any size.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Reads no more than the first `limit` bytes.
pub(crate) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
