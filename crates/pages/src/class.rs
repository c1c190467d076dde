//! The pages about a class.

use crate::Page;

pub const REPORT: Page = Page {
    title: "Class report",
    body: templates!("class.html"),
    script: templates!(
        "dom.js",
        "pieces.js",
        "class-file.js",
        "class-student.js",
        "class-register.js",
        "class.js"
    ),
};

pub const MISTAKES: Page = Page {
    title: "Commonest mistakes",
    body: templates!("class-mistakes.html"),
    script: templates!("dom.js", "class-mistakes.js"),
};

pub const COMPARISON: Page = Page {
    title: "Recursive against non-recursive, across the class",
    body: templates!("class-comparison.html"),
    script: templates!("dom.js", "class-comparison.js"),
};
