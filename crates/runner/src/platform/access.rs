//! Who may read a file.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

/// Makes a new file that nobody may read who may not read the `model`. Its owner may write it.
#[cfg(unix)]
pub fn create_file_like(path: &Path, model: &Metadata) -> io::Result<File> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};

    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    // The group's rights were meant for that group alone.
    let has_group = fchown(&file, None, Some(model.gid())).is_ok();
    let rights = model.mode() & if has_group { 0o777 } else { 0o707 };
    // Some drives have no permissions to set.
    let _ = file.set_permissions(Permissions::from_mode(rights | 0o600));
    Ok(file)
}

/// On Windows, a new file has the rights of its folder.
#[cfg(not(unix))]
pub fn create_file_like(path: &Path, _model: &Metadata) -> io::Result<File> {
    File::create_new(path)
}
