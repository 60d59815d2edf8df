//! Writing files without losing what was there, or what the path stands for.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// What to do about a named pipe that nothing is reading yet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WithoutReader {
    /// A command waits for its reader, as any other would.
    Wait,
    /// A window must not hang, so it gets an error.
    Fail,
}

/// Afterwards a plain file holds its old contents or the new ones, whatever interrupts the write. A
/// link, a pipe or a device is written through, and stays what it was.
pub(crate) fn write(path: &Path, bytes: &[u8], without_reader: WithoutReader) -> io::Result<()> {
    write_with(path, without_reader, |file| file.write_all(bytes))
}

/// As [`write`], for contents that are made bit by bit.
pub(crate) fn write_with(
    path: &Path,
    without_reader: WithoutReader,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if is_stream(path) {
        return fill(&mut open_stream(path, without_reader)?);
    }
    let mut file = open_replacement(path)?;
    fill(&mut file)?;
    file.commit()
}

/// Fails where [`write`] would, but leaves any file as it is.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    // Opening a pipe and closing it again would tell its reader that there is nothing to come.
    if is_stream(path) { Ok(()) } else { open_replacement(path)?.discard() }
}

/// Writes a file, unless one is there already. A write that fails leaves none, so it can be tried again.
pub(crate) fn write_new(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let target = target_of(path)?;
    create_folder_of(&target)?;
    let mut file = File::create_new(&target)?;
    // Some file systems report a full disk only when they are asked to store the bytes.
    let written = io::copy(&mut contents, &mut file).and_then(|_| file.sync_all());
    drop(file);
    if written.is_err() {
        fs::remove_file(target).ok();
    }
    written
}

/// As [`write_new`], under the first of `name(1)`, `name(2)` and so on that is free. Returns the path that it used.
pub(crate) fn write_numbered(name: impl Fn(u32) -> PathBuf, mut contents: impl Read) -> io::Result<PathBuf> {
    for path in (1..=u32::MAX).map(name) {
        match write_new(&path, &mut contents) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {}
            written => return written.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// A pipe or a device has no contents to read back, and reading one could block for good.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Whether writing to one would replace the other, however each is spelt.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    if is_stream(a) {
        return false;
    }
    match (target_of(a), target_of(b)) {
        (Ok(a), Ok(b)) => a == b,
        _ => false,
    }
}

fn open_replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    // A replacement needs no right to the old file, but a folder or a read-only file must be refused.
    if let Err(error) = OpenOptions::new().write(true).open(path)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let target = target_of(path)?;
    create_folder_of(&target)?;
    AtomicWriteFile::open(target)
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only a Unix pipe blocks as it is opened"))]
fn open_stream(path: &Path, without_reader: WithoutReader) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    if without_reader == WithoutReader::Fail {
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    }
    options.write(true).open(path)
}

/// Where `path` leads once every link is followed. Unlike with `canonicalize`, nothing need be there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let not_found = match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => error,
        // A circle of links gives a different error, so the recursion below always ends.
        found => return found,
    };
    let Some(folder) = path.parent() else { return Err(not_found) };
    if let Ok(link) = fs::read_link(&path) {
        return target_of(&folder.join(link));
    }
    let Some(name) = path.file_name() else { return Err(not_found) };
    Ok(target_of(folder)?.join(name))
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_in_progress_has_no_file_that_a_kill_could_leave_behind() {
        // A container's `/tmp` may be on a file system that has no unnamed files.
        let folder = tempfile::tempdir_in("/dev/shm").unwrap();
        let files = || fs::read_dir(folder.path()).unwrap().count();
        let fill = |file: &mut dyn Write| {
            file.write_all(b"half")?;
            assert_eq!(files(), 0);
            Ok(())
        };
        write_with(&folder.path().join("run"), WithoutReader::Fail, fill).unwrap();
        assert_eq!(files(), 1);
    }
}
