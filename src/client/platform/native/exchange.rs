//! Files and text that come in and go out.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Mutex,
};

use bevy::prelude::*;

use super::host::Host;
use crate::{
    client::platform::dropped::{Dropped, Pasted},
    files,
    replay::MOST_BYTES,
};

pub(crate) fn take_what_was_brought(mut drags: MessageReader<FileDragAndDrop>, mut dropped: MessageWriter<Dropped>) {
    for drag in drags.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drag {
            dropped.write(read(path_buf));
        }
    }
}

fn read(path: &Path) -> Dropped {
    let bytes = if files::is_stream(path) {
        Err(io::Error::other("it is not a plain file"))
    } else {
        files::read_start(path, MOST_BYTES as u64 + 1)
    };
    Dropped { name: path.file_name().unwrap_or_default().display().to_string(), bytes }
}

/// Names a file `a.toml`, and its later copies `a-2.toml` and so on.
pub(super) fn numbered(folder: PathBuf, name: &str) -> impl Fn(u32) -> PathBuf {
    move |copy| folder.join(if copy == 1 { name.into() } else { name.replacen('.', &format!("-{copy}."), 1) })
}

/// A desktop is taken to have none until it is touched.
pub(crate) fn has_touchscreen() -> bool {
    false
}

/// A desktop has no box of its own to ask in.
pub(crate) fn prompt(_question: &str, _line: &str) -> Option<String> {
    None
}

/// On Linux a program serves what it has copied itself, for as long as this lives.
static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

impl Host {
    /// Writes a new file, never over another, and returns what to tell the user.
    pub fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let path = files::write_numbered(numbered(self.export_folder()?, name), bytes)?;
        Ok(format!("Exported to {}", path.display()))
    }

    /// A desktop has no box to choose a file in, so it takes the latest export whose name starts with `stem`.
    pub fn import(&self, stem: &str, dropped: &mut MessageWriter<Dropped>) -> io::Result<()> {
        let folder = self.export_folder()?;
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(stem));
        let latest = named.max_by_key(|entry| entry.metadata().and_then(|found| found.modified()).ok());
        let missing = || io::Error::other(format!("put its file in {}, or drop it on the game", folder.display()));
        dropped.write(read(&latest.ok_or_else(missing)?.path()));
        Ok(())
    }

    /// A desktop has no page to link to, so it hands out the bare code. Returns what to tell the user.
    pub fn share(&self, code: &str) -> io::Result<String> {
        let told = "Its code is on the clipboard, and any Doomsweep's Workshop can paste it.";
        self.copy(code, told, "doomsweep-share-code.txt")
    }

    pub fn copy_result(&self, text: &str) -> io::Result<String> {
        self.copy(text, "The result is ready to paste.", "doomsweep-result.txt")
    }

    /// Where there is no clipboard, the text goes into a file.
    fn copy(&self, text: &str, told: &str, file_name: &str) -> io::Result<String> {
        match self.with_clipboard(|clipboard| clipboard.set_text(text)) {
            Ok(()) => Ok(told.into()),
            Err(_) => self.export(file_name, text.as_bytes()),
        }
    }

    pub fn paste(&self, pasted: &mut MessageWriter<Pasted>) {
        pasted.write(Pasted(self.with_clipboard(arboard::Clipboard::get_text).map_err(|error| error.to_string())));
    }

    fn export_folder(&self) -> io::Result<PathBuf> {
        match self.downloads.clone().filter(|folder| folder.is_dir()) {
            Some(folder) => Ok(folder),
            None => Ok(self.save_path()?.with_file_name("exports")),
        }
    }

    fn with_clipboard<T>(
        &self,
        work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> io::Result<T> {
        let mut kept = CLIPBOARD.lock().ok().filter(|_| self.has_clipboard).ok_or(ErrorKind::Unsupported)?;
        let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok).map_err(io::Error::other)?;
        work(kept.insert(clipboard)).map_err(io::Error::other)
    }
}
