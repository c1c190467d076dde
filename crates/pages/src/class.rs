//! The pages about a class.

use crate::Page;

pub const CLASS: Page = Page {
    title: "Class report",
    body: templates!("class.html"),
    script: templates!("dom.js", "class-student.js", "class.js"),
};

pub const COMPARISON: Page = Page {
    title: "Recursive against non-recursive, across the class",
    body: templates!("class-comparison.html"),
    script: templates!("dom.js", "class-comparison.js"),
};
