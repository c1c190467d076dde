//! Adds the files that a handout's pages link to. A link to one that stays behind becomes plain text.

use std::path::Path;

use anyhow::Result;
use grader::Course;
use percent_encoding::percent_decode_str;
use problem::Exercise;
use problems::EXERCISES;

use super::files::{Contents, STUDENTS_PAGE, decode, read};
use super::markdown::{self, Link};
use crate::console;

const FRONT_PAGE: &str = "README.md";

struct Linker<'a> {
    course: &'a Course,
    chosen: &'a [&'a Exercise],
    contents: &'a mut Contents,
    /// The pages that are still to be read, by their paths in the course.
    pages: Vec<String>,
}

pub fn follow(course: &Course, chosen: &[&Exercise], contents: &mut Contents) -> Result<()> {
    let mut pages = Vec::from_iter(contents.keys().filter(|file| file.ends_with(".md")).cloned());
    pages.push(STUDENTS_PAGE.to_owned());
    contents.insert(FRONT_PAGE.to_owned(), read(course, STUDENTS_PAGE)?);

    let mut linker = Linker { course, chosen, contents, pages };
    while let Some(page) = linker.pages.pop() {
        linker.mend(&page)?;
    }
    Ok(())
}

impl Linker<'_> {
    fn mend(&mut self, page: &str) -> Result<()> {
        let place = self.place_of(page);
        let mut text = decode(&self.contents[&place]);
        let mut done = 0;
        // A change moves the other links, so they are found again after each.
        while let Some(link) = markdown::links(&text).into_iter().nth(done) {
            let target = self.new_target(page, &link)?;
            if target.as_ref() != Some(&link.target) {
                let new = rewritten(&text, &link, target.as_deref());
                text.replace_range(link.bytes, &new);
            }
            // One that became plain text is no longer counted.
            done += usize::from(target.is_some() || link.label.is_none());
        }
        self.contents.insert(place, text.into());
        Ok(())
    }

    /// Where a link must lead in the handout, unless its file stays behind.
    fn new_target(&mut self, page: &str, link: &Link) -> Result<Option<String>> {
        let target = &link.target;
        let (address, anchor) = target.split_at(target.find(['#', '?']).unwrap_or(target.len()));
        if address.is_empty() || address.contains(':') || address.starts_with("//") {
            return Ok(Some(target.clone())); // On this page, or on the web.
        }
        let file = resolve(page, &percent_decode_str(address).decode_utf8_lossy());
        let (from, to) = (self.place_of(page), self.place_of(&file));
        let is_there =
            self.contents.keys().any(|name| *name == to || name.starts_with(&format!("{to}/")));
        if !is_there || file == FRONT_PAGE {
            // The project's own pages, and other exercises, are left behind on purpose.
            let is_task_page = |it: &&Exercise| file == format!("exercises/{}/README.md", it.name);
            if EXERCISES.iter().any(is_task_page)
                || page.starts_with("docs/") && file.ends_with(".md")
            {
                return Ok(None);
            }
            if let Some(reason) = self.obstacle(&file) {
                console::note(&format!(
                    "note: the link from {page} to {file} is left out, as {reason}"
                ));
                return Ok(None);
            }
            if !file.starts_with("docs/") {
                console::note(&format!("note: students also get {file}"));
            }
            self.contents.insert(to.clone(), read(self.course, &file)?);
            if file.ends_with(".md") {
                self.pages.push(file.clone());
            }
        }
        if from == page && to == file && !address.starts_with('/') {
            return Ok(Some(target.clone()));
        }
        let to_root = "../".repeat(from.matches('/').count());
        Ok(Some(format!("{to_root}{}{anchor}", to.replace('%', "%25").replace(' ', "%20"))))
    }

    /// Why a file cannot go into the handout.
    fn obstacle(&self, file: &str) -> Option<&'static str> {
        let (root, parts) = (self.course.root(), Vec::from_iter(file.split('/')));
        let path = root.join(file);
        if parts.contains(&"..") {
            Some("the file is outside the course folder; put it beside the page")
        } else if !path.is_file() {
            Some("there is no such file")
        } else if path.ancestors().take(parts.len()).any(Path::is_symlink) {
            Some("the file is itself a link; put a copy in its place")
        } else if parts[0].eq_ignore_ascii_case("solutions") || file == FRONT_PAGE {
            Some("that file is for instructors")
        } else if matches!(parts[..], ["exercises", _, "src", ..]) {
            Some("students write in that folder")
        } else {
            None
        }
    }

    /// A file's path in the handout.
    fn place_of(&self, file: &str) -> String {
        // A folder for another exercise would make that exercise a part of the handout.
        let is_in = |it: &&&Exercise| file.starts_with(&format!("exercises/{}/", it.name));
        match EXERCISES.iter().find(is_in) {
            Some(exercise) if !self.chosen.contains(exercise) => format!("docs/{file}"),
            _ if file == STUDENTS_PAGE => FRONT_PAGE.to_owned(),
            _ => file.to_owned(),
        }
    }
}

/// The link with another target, or with none.
fn rewritten(page: &str, link: &Link, target: Option<&str>) -> String {
    let Some(label) = link.label.clone() else { return target.unwrap_or_default().to_owned() };
    let (mark, label) = (if link.is_figure { "!" } else { "" }, &page[label]);
    match target {
        Some(target) if target.contains(['(', ')']) => format!("{mark}[{label}](<{target}>)"),
        Some(target) => format!("{mark}[{label}]({target})"),
        None => label.to_owned(),
    }
}

/// The path from the root that an address on a page stands for.
fn resolve(page: &str, address: &str) -> String {
    let mut parts: Vec<&str> =
        if address.starts_with('/') { Vec::new() } else { page.split('/').collect() };
    parts.pop();
    for part in address.split(['/', '\\']) {
        match part {
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            "." | "" => {}
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
