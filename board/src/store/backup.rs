//! Makes a copy of the database, just as it is.

use std::{error::Error, path::Path};

use rusqlite::{Connection, OpenFlags};

/// A backup migrates nothing, since it is what an operator takes before an upgrade. The copy gets its name only
/// once it is whole, and never replaces a file.
pub(crate) fn back_up(database: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    if file.exists() {
        return Err("it exists already, and is left as it is".into());
    }
    let file = std::path::absolute(file)?;
    let copy = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let copy_path = copy.path().to_str().ok_or("its path is not UTF-8")?;
    connection.execute("VACUUM INTO ?", [copy_path])?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(file)?;
    Ok(())
}
