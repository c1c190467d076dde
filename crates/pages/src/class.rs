//! The pages about a class.

use crate::Page;

pub const CLASS: Page = Page {
    title: "Class report",
    body: templates!("class.html"),
    script: templates!("dom.js", "class.js"),
};
