//! Lists the files of a folder or a zip, or one Rust file. Nothing is ever unpacked to disk.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use runner::Source;
use unicode_normalization::UnicodeNormalization;
use zip::read::{Config, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use crate::naming::{self, extension};

/// For a whole download. To pass it is an error.
const DOWNLOAD: Allowance = Allowance { entries: 500_000, bytes: 1 << 30, previews: 1 << 27 };
/// For a student's own zip, with all that is in it. To pass it costs only that student.
const INNER_ZIP: Allowance = Allowance { entries: 5_000, bytes: 8 << 20, previews: 1 << 19 };
const INNER_ZIP_BYTES: u64 = 128 << 20;
/// A download, a student's zip in it, and one more in that.
const MAX_NESTING: usize = 3;
pub const MAX_FOLDER_DEPTH: usize = 40;
/// Of a file that is read only to be shown.
const PREVIEW_BYTES: u64 = 60_000;

/// Names that hold nobody's work.
const CLUTTER: [&str; 9] = [
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".backups",
    ".idea",
    ".vscode",
    "node_modules",
];
/// The bulk of a checkout. At the top of a download, these could be usernames.
const CHECKOUT_CLUTTER: [&str; 3] = ["target", "crates", "xtask"];

pub struct Entry {
    /// Its path. A zip on the way is a part, like a folder.
    pub parts: Vec<String>,
    pub content: Content,
    /// The start of a file in another language, for a person to read.
    pub preview: String,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Content {
    /// From a file whose name suits Rust source or a receipt. The hash is of its bytes.
    Text {
        text: String,
        sha256: String,
    },
    /// Of some other kind, so not read.
    Foreign,
    /// A file, or a whole folder.
    Clutter,
    Unreadable(String),
}

#[derive(Clone, Copy)]
struct Allowance {
    entries: usize,
    bytes: u64,
    /// In bytes. Past it, files have no preview, and nothing else is lost.
    previews: usize,
}

struct Lister {
    entries: Vec<Entry>,
    left: Allowance,
    clutter: HashSet<Vec<String>>,
}

/// `name` is the one that the download was given under. `skipped` is the output folder, which may
/// be inside it.
pub fn list(download: &Path, name: &str, skipped: &Path) -> Result<Vec<Entry>> {
    let mut lister = Lister::new(DOWNLOAD);
    let listed = if download.is_dir() {
        lister.folder(download, &[], skipped.canonicalize().ok().as_deref())
    } else {
        let file = File::open(download)
            .with_context(|| format!("cannot open {}; check the path", download.display()))?;
        if name.to_lowercase().contains(".rs") && extension(name) != "zip" {
            lister.file(joined(&[], name), Ok(file), 1)
        } else {
            lister.zip(BufReader::new(file), &[], 1)
        }
    };
    listed.with_context(|| {
        format!(
            "cannot read {} as a folder or a zip; download it again, or give it in parts",
            download.display()
        )
    })?;
    Ok(lister.entries)
}

/// Whether a name holds nobody's work. At the top of a download, `depth` is 0.
pub fn is_clutter(name: &str, depth: usize) -> bool {
    CLUTTER.contains(&name)
        || name.starts_with("._")
        || depth > 0 && CHECKOUT_CLUTTER.contains(&name)
}

impl Entry {
    pub fn new(parts: Vec<String>, content: Content) -> Entry {
        Entry { parts, content, preview: String::new() }
    }

    /// One that could not be copied into the marks folder.
    pub fn unreadable(path: &str) -> Entry {
        Entry::new(joined(&[], path), not_a_file())
    }
}

impl Content {
    fn text(bytes: Vec<u8>) -> Content {
        Content::Text { text: text::Encoding::decode(&bytes).0, sha256: runner::digest(&[&bytes]) }
    }

    /// Empty if the file was not read.
    pub fn sha256(&self) -> &str {
        if let Content::Text { sha256, .. } = self { sha256 } else { "" }
    }
}

impl Lister {
    fn new(left: Allowance) -> Lister {
        Lister { entries: Vec::new(), left, clutter: HashSet::new() }
    }

    fn folder(&mut self, folder: &Path, above: &[String], skipped: Option<&Path>) -> Result<()> {
        let mut children = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        children.sort_by_key(fs::DirEntry::file_name);
        for child in children {
            let (path, parts) = (child.path(), joined(above, &child.file_name().to_string_lossy()));
            let kind = child.file_type()?;
            if self.is_clutter(&parts)?
                || kind.is_dir() && path.canonicalize().ok().as_deref() == skipped
            {
                continue;
            }
            if kind.is_file() {
                self.file(parts, File::open(path).map_err(Into::into), 1)?;
            } else if !kind.is_dir() {
                self.add(parts, not_a_file())?;
            } else if parts.len() > MAX_FOLDER_DEPTH || fs::read_dir(&path).is_err() {
                self.add(parts, Content::Unreadable("this folder cannot be listed".to_owned()))?;
            } else {
                self.folder(&path, &parts, skipped)?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, zip: impl Read + Seek, above: &[String], nesting: usize) -> Result<()> {
        // Unlike `ZipArchive`, this lists both of two entries that share a name.
        let mut archive = ZipIterable::try_new(zip, Config::default())?;
        let listings = archive.files()?;
        while let Some(listing) = listings.next().transpose()? {
            // Many programs write UTF-8 without saying so.
            let name = match str::from_utf8(listing.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => listing.name()?.into_owned(),
            };
            let (parts, is_link) = (joined(above, &name), listing.is_symlink());
            if name.ends_with(['/', '\\'])
                || parts.len() == above.len()
                || self.is_clutter(&parts)?
            {
                continue;
            }
            if is_link {
                self.add(parts, not_a_file())?;
            } else {
                let file = listing.with_reader(listings.reader_mut(), ZipReadOptions::new());
                self.file(parts, file.map_err(Into::into), nesting)?;
            }
        }
        Ok(())
    }

    fn file(&mut self, parts: Vec<String>, file: Result<impl Read>, nesting: usize) -> Result<()> {
        let unreadable = |error: anyhow::Error| Content::Unreadable(format!("{error:#}"));
        match parts.last().map(|name| extension(name)).unwrap_or_default().as_str() {
            "zip" => {
                let most = if nesting == 1 { INNER_ZIP_BYTES } else { self.left.bytes };
                match read(file, most).and_then(|zip| Lister::inner_zip(zip, &parts, nesting + 1)) {
                    Ok(inner) => {
                        for entry in inner {
                            self.add_entry(entry)?;
                        }
                        Ok(())
                    }
                    Err(error) => self.add(parts, unreadable(error)),
                }
            }
            "rs" | "txt" | "" => self
                .add(parts, read(file, Source::MAX_BYTES).map_or_else(unreadable, Content::text)),
            _ if naming::is_other_text(&parts) => {
                let mut start = Vec::new();
                // A file that cannot be read only has less to show.
                let _ = file.map(|file| file.take(PREVIEW_BYTES).read_to_end(&mut start));
                let preview = text::Encoding::decode(&start).0;
                self.add_entry(Entry { parts, content: Content::Foreign, preview })
            }
            _ => self.add(parts, Content::Foreign),
        }
    }

    /// All of its entries, or none.
    fn inner_zip(zip: Vec<u8>, parts: &[String], nesting: usize) -> Result<Vec<Entry>> {
        ensure!(nesting <= MAX_NESTING, "zips are nested more than {MAX_NESTING} deep");
        let mut inner = Lister::new(INNER_ZIP);
        inner.zip(Cursor::new(zip), parts, nesting)?;
        ensure!(!inner.entries.is_empty(), "the zip is empty");
        Ok(inner.entries)
    }

    /// Lists a cluttered path once, by its first such part.
    fn is_clutter(&mut self, parts: &[String]) -> Result<bool> {
        let found = parts.iter().enumerate().position(|(depth, part)| is_clutter(part, depth));
        let Some(root) = found.map(|depth| parts[..=depth].to_vec()) else { return Ok(false) };
        if self.clutter.insert(root.clone()) {
            self.add(root, Content::Clutter)?;
        }
        Ok(true)
    }

    fn add(&mut self, parts: Vec<String>, content: Content) -> Result<()> {
        self.add_entry(Entry::new(parts, content))
    }

    fn add_entry(&mut self, mut entry: Entry) -> Result<()> {
        let bytes = match &entry.content {
            Content::Text { text, .. } => text.len() as u64,
            Content::Unreadable(_) => Source::MAX_BYTES / 8, // It may have been read in vain.
            _ => 0,
        } + entry.parts.iter().map(|part| part.len() as u64).sum::<u64>();
        let left = &mut self.left;
        left.entries = left.entries.checked_sub(1).context("it holds too many files")?;
        left.bytes = left.bytes.checked_sub(bytes).context("it unpacks to too much")?;
        if entry.preview.len() > left.previews {
            entry.preview = String::new();
        }
        left.previews -= entry.preview.len();
        self.entries.push(entry);
        Ok(())
    }
}

/// The stated size may be false, so the reading itself is what stops.
fn read(file: Result<impl Read>, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file?.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most, "it is over {}", text::bytes(most));
    Ok(bytes)
}

fn not_a_file() -> Content {
    Content::Unreadable("it is a link, a device or a file that does not open".to_owned())
}

fn joined(above: &[String], name: &str) -> Vec<String> {
    let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    above.iter().cloned().chain(parts.map(|part| part.nfc().collect())).collect()
}
