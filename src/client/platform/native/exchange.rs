//! Files and text that come in and go out.

use std::{
    io::{self, ErrorKind, Write},
    path::PathBuf,
    sync::Mutex,
};

use bevy::prelude::*;

use super::host::Host;
use crate::{client::platform::dropped::Dropped, files, replay::MOST_BYTES};

pub(crate) fn take_dropped_files(mut drags: MessageReader<FileDragAndDrop>, mut dropped: MessageWriter<Dropped>) {
    for drag in drags.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drag {
            let bytes = if files::is_stream(path) {
                Err(io::Error::other("it is not a plain file"))
            } else {
                files::read_start(path, MOST_BYTES as u64 + 1)
            };
            dropped.write(Dropped { name: path.file_name().unwrap_or_default().display().to_string(), bytes });
        }
    }
}

/// A desktop is taken to have none until it is touched.
pub(crate) fn is_touch_screen() -> bool {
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
        Ok(format!("Exported to {}", self.write_new(name, bytes)?.display()))
    }

    /// A desktop has no page to link to, so it hands out the bare code. Returns what to tell the user.
    pub fn share(&self, code: &str) -> io::Result<String> {
        let told = "The share code is on the clipboard. Any Doomsweep's Workshop can paste it.";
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

    /// The clipboard's text arrives as a dropped file does.
    pub fn paste(&self, dropped: &mut MessageWriter<Dropped>) {
        let bytes = self.with_clipboard(arboard::Clipboard::get_text).map(String::into_bytes);
        dropped.write(Dropped { name: "The clipboard".into(), bytes });
    }

    pub(super) fn write_new(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let folder = match self.downloads.clone().filter(|folder| folder.is_dir()) {
            Some(folder) => folder,
            None => self.save_path()?.with_file_name("exports"),
        };
        for copy in 1.. {
            let path = folder.join(if copy == 1 { name.into() } else { name.replacen('.', &format!("-{copy}."), 1) });
            match files::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {}
                file => {
                    file?.write_all(bytes).inspect_err(|_| _ = std::fs::remove_file(&path))?;
                    return Ok(path);
                }
            }
        }
        Err(ErrorKind::AlreadyExists.into())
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
