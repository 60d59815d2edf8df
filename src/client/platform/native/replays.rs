//! A file for each replay, in a folder beside the save. These block, and are `async` as a browser's must be.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::PathBuf,
};

use super::host::Host;
use crate::{
    files,
    replay::{Header, MOST_BYTES, Replay},
};

impl Host {
    /// Each run, with the start of its file and the file's size.
    pub async fn list_replays(&self) -> io::Result<Vec<(u32, Vec<u8>, u64)>> {
        let describe = |entry: io::Result<fs::DirEntry>| {
            let path = entry.ok()?.path();
            let run = u32::from_str_radix(path.file_stem()?.to_str()?, 16).ok()?;
            let found = fs::metadata(&path).ok().filter(|found| found.is_file())?;
            (path == self.replay_path(run).ok()?).then_some(())?;
            Some((run, files::read_start(&path, Header::BYTES as u64).ok()?, found.len()))
        };
        Ok(fs::read_dir(self.replay_folder()?)?.filter_map(describe).collect())
    }

    /// The first `kept_chunks` are in the file already. The header is written last, so that it never counts a
    /// chunk that a crash or a full disk has cut short.
    pub async fn write_replay(&self, run: u32, replay: &Replay, kept_chunks: usize) -> io::Result<()> {
        let (path, start) = (self.replay_path(run)?, replay.start_bytes());
        let (kept, new) = replay.chunks.split_at(kept_chunks);
        let kept_bytes = (start.len() + kept.iter().map(|chunk| chunk.record.len()).sum::<usize>()) as u64;
        if kept.is_empty() || !fs::metadata(&path).is_ok_and(|found| found.len() >= kept_bytes) {
            return files::write(&path, &replay.to_bytes(), files::WithoutReader::Fail);
        }
        let mut file = File::options().write(true).open(path)?;
        file.set_len(kept_bytes)?;
        file.seek(SeekFrom::End(0))?;
        if let Err(error) =
            new.iter().try_for_each(|chunk| file.write_all(&chunk.record)).and_then(|()| file.sync_data())
        {
            // The save may need the space more.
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
