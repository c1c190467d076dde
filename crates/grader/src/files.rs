//! Writes files so that no reader, and no crash, ever meets half of one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Makes the folders above `path` too.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        // Renaming over a device or a link would replace it.
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, contents.as_ref());
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Unlike a default temporary file, this one gets the usual permissions.
        let mut draft = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.write_all(contents.as_ref())?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().with_context(|| {
        format!(
            "cannot write {}; check the path, and that no other program has it open",
            path.display()
        )
    })
}
