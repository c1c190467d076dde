//! Takes the problems that are not assigned out of a handout, so that it has none of their solvers.

use anyhow::Result;
use grader::Course;
use problem::Exercise;
use toml::Table;

use super::files::{Contents, decode, table_in, toml_in};
use crate::instructor::layout::{LIST, LIST_MANIFEST, PROBLEMS, module_of, problem_package};

/// Gives the packages that it took out.
pub fn keep_only(chosen: &[&Exercise], contents: &mut Contents) -> Result<Vec<String>> {
    let mut packages = Vec::new();
    let mut list = decode(&contents[LIST]);
    let mut manifest = toml_in(contents, LIST_MANIFEST)?;
    for name in problem_names(contents) {
        let folder = format!("{PROBLEMS}/{name}/");
        let template = |exercise: &Exercise| format!("{folder}templates/{}.rs", exercise.name);
        if chosen.iter().any(|exercise| contents.contains_key(&template(exercise))) {
            continue;
        }
        let package = problem_package(&name);
        let entry = format!("&{}::", module_of(&package));
        list = list.split_inclusive('\n').filter(|line| !line.contains(&entry)).collect();
        table_in(&mut manifest, "dependencies")?.remove(&package);
        contents.retain(|file, _| !file.starts_with(&folder));
        packages.push(package);
    }
    contents.insert(LIST.to_owned(), list.into());
    contents.insert(LIST_MANIFEST.to_owned(), manifest.to_string().into());

    // The students' grader would refuse points for an exercise that it does not know.
    let mut rubric: Table = toml_in(contents, Course::RUBRIC)?;
    if let Ok(own_points) = table_in(&mut rubric, "exercise")
        && own_points.keys().any(|name| chosen.iter().all(|exercise| exercise.name != name))
    {
        own_points.retain(|name, _| chosen.iter().any(|exercise| exercise.name == name));
        contents.insert(Course::RUBRIC.to_owned(), rubric.to_string().into());
    }
    Ok(packages)
}

fn problem_names(contents: &Contents) -> Vec<String> {
    let mut names = Vec::new();
    for file in contents.keys() {
        let inside = file.strip_prefix(PROBLEMS).and_then(|rest| rest.strip_prefix('/'));
        names.extend(inside.and_then(|rest| rest.strip_suffix("/Cargo.toml")).map(String::from));
    }
    names
}
