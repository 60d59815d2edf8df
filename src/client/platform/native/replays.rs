//! A file for each replay, in a folder beside the save.
//!
//! The methods block. They are `async` only because a browser's methods of the same names must be.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::host::Host;
use crate::{
    files,
    replay::{Header, MOST_BYTES, Replay},
};

impl Host {
    /// Each run, with the start of its file and the file's size.
    pub async fn list_replays(&self) -> io::Result<Vec<(u32, Vec<u8>, u64)>> {
        let entries = fs::read_dir(self.replay_folder()?)?.filter_map(Result::ok);
        Ok(entries.filter_map(|entry| self.describe_replay(&entry.path())).collect())
    }

    /// One item of [`Self::list_replays`], unless the path is not that of a replay which the game has stored.
    fn describe_replay(&self, path: &Path) -> Option<(u32, Vec<u8>, u64)> {
        let run = u32::from_str_radix(path.file_stem()?.to_str()?, 16).ok()?;
        let metadata = fs::metadata(path).ok()?;
        if !metadata.is_file() || path != self.replay_path(run).ok()? {
            return None;
        }
        let start = files::read_start(path, Header::BYTES as u64).ok()?;
        Some((run, start, metadata.len()))
    }

    /// Stores a replay whose first `kept_chunks` are in its file already, by adding the rest.
    ///
    /// The header is written last, so that it never counts a chunk that a crash or a full disk has cut short.
    pub async fn write_replay(&self, run: u32, replay: &Replay, kept_chunks: usize) -> io::Result<()> {
        let path = self.replay_path(run)?;
        let start = replay.start_bytes();
        let (kept, new) = replay.chunks.split_at(kept_chunks);
        let kept_chunk_bytes: usize = kept.iter().map(|chunk| chunk.record.len()).sum();
        let kept_bytes = (start.len() + kept_chunk_bytes) as u64;
        let can_be_added_to = !kept.is_empty() && fs::metadata(&path).is_ok_and(|file| file.len() >= kept_bytes);
        if !can_be_added_to {
            return files::write(&path, &replay.to_bytes(), files::WithoutReader::Fail);
        }

        let mut file = File::options().write(true).open(path)?;
        file.set_len(kept_bytes)?;
        file.seek(SeekFrom::End(0))?;
        let records = new.iter().map(|chunk| chunk.record.as_slice());
        if let Err(error) = write_and_sync(&mut file, records) {
            // What was written is given back, since the save may need the space more.
            file.set_len(kept_bytes)?;
            return Err(error);
        }
        file.rewind()?;
        file.write_all(&start[..Header::BYTES])
    }

    pub async fn read_replay(&self, run: u32) -> io::Result<Vec<u8>> {
        files::read_start(&self.replay_path(run)?, MOST_BYTES as u64 + 1)
    }

    pub async fn delete_replay(&self, run: u32) -> io::Result<()> {
        fs::remove_file(self.replay_path(run)?)
    }

    fn replay_folder(&self) -> io::Result<PathBuf> {
        Ok(self.save_path()?.with_file_name("replays"))
    }

    fn replay_path(&self, run: u32) -> io::Result<PathBuf> {
        Ok(self.replay_folder()?.join(format!("{run:08x}.replay")))
    }
}

/// Writes the records, and returns once they are on the disk.
fn write_and_sync<'a>(file: &mut File, records: impl Iterator<Item = &'a [u8]>) -> io::Result<()> {
    for record in records {
        file.write_all(record)?;
    }
    file.sync_data()
}
