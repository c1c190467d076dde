//! Keeps the links in a handout's pages true. One to a file that stays behind becomes plain text.

use grader::Course;
use problems::EXERCISES;

use super::files::{Contents, STUDENTS_PAGE, decode};
use crate::console;

pub fn mend(course: &Course, contents: &mut Contents) {
    let files: Vec<String> = contents.keys().cloned().collect();
    let holds =
        |path: &str| files.iter().any(|file| file == path || file.starts_with(&format!("{path}/")));
    for (page, bytes) in contents.iter_mut().filter(|(file, _)| file.ends_with(".md")) {
        let written_as = if page == "README.md" { STUDENTS_PAGE } else { page };
        let mended = retarget(&decode(bytes), |target| {
            let (address, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
            if address.is_empty() || address.contains(':') {
                return Some(target.to_owned()); // On this page, or on the web.
            }
            let path = resolve(written_as, address);
            let file = path.replace("%20", " ");
            if file == STUDENTS_PAGE {
                let to_root = "../".repeat(page.matches('/').count());
                Some(format!("{to_root}README.md{anchor}"))
            } else if holds(&file) {
                Some(if page == written_as { target.to_owned() } else { path + anchor })
            } else {
                // The project's own pages, and other exercises, are left behind on purpose.
                let is_task_page = |name| file == format!("exercises/{name}/README.md");
                let is_meant = EXERCISES.iter().any(|exercise| is_task_page(exercise.name))
                    || page.starts_with("docs/") && course.root().join(&file).exists();
                if !is_meant {
                    console::note(&format!(
                        "note: {written_as} links to {file}, which students do not get, so the link is left out. Put the file beside a task page"
                    ));
                }
                None
            }
        });
        *bytes = mended.into();
    }
}

/// The path from the root that an address on a page stands for.
fn resolve(page: &str, address: &str) -> String {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            ".." => drop(parts.pop()),
            "." | "" => {}
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Gives each `[label](target)` outside code its new target, or leaves just the label.
fn retarget(page: &str, new_target: impl Fn(&str) -> Option<String>) -> String {
    let mut done = String::new();
    let mut rest = page;
    let mut backticks = 0;
    while let Some((before, after)) = rest.split_once("](") {
        backticks += before.matches('`').count();
        done += before;
        let is_code = backticks % 2 == 1;
        let (Some(label), Some(end), false) = (done.rfind('['), after.find(')'), is_code) else {
            done += "](";
            rest = after;
            continue;
        };
        // The target may stand in angle brackets, or have a title after it.
        let inside = &after[..end];
        let target = inside.split(" \"").next().unwrap_or(inside).trim_matches([' ', '<', '>']);
        if let Some(new) = new_target(target) {
            done += &format!("]({})", inside.replacen(target, &new, 1));
        } else {
            done.remove(label);
            if done[..label].ends_with('!') {
                done.remove(label - 1);
            }
        }
        rest = &after[end + 1..];
    }
    done + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_change_and_code_does_not() {
        let page = "[`a`](a.md \"A\"), ![b](<b c.png>), `moves[0](x)`\n```\nmoves[1](y)\n```\n";
        let mended = retarget(page, |target| (target == "a.md").then(|| resolve("x/y/z", "../a")));
        assert_eq!(mended, "[`a`](x/a \"A\"), b, `moves[0](x)`\n```\nmoves[1](y)\n```\n");
    }
}
