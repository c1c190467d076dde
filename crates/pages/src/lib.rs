//! Single-file web pages that work offline.
//!
//! A page is fixed markup and script, and one block of JSON. The scripts show that data only
//! through text nodes, so nothing in it can become markup.

use serde::Serialize;

macro_rules! templates {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../templates/", $file))),*) };
}

pub struct Page {
    title: &'static str,
    body: &'static str,
    script: &'static str,
}

/// The markup and style of the player, and its scripts.
macro_rules! player {
    (markup) => {
        concat!("<style>", templates!("player.css"), "</style>", templates!("player.html"))
    };
    (scripts) => {
        templates!("dom.js", "pieces.js", "run.js", "board.js", "tree.js", "pane.js", "player.js")
    };
}

/// Each page's data is described at the top of its script.
pub const TRACE: Page = Page {
    title: "Watch the code run",
    body: concat!(templates!("trace.html"), player!(markup)),
    script: concat!(player!(scripts), templates!("trace.js")),
};

pub const COMPARE: Page = Page {
    title: "Recursive against non-recursive",
    body: concat!(templates!("compare.html"), player!(markup)),
    script: concat!(player!(scripts), templates!("order.js", "chart.js", "compare.js")),
};

pub mod class;

impl Page {
    pub fn showing(&self, data: &impl Serialize) -> serde_json::Result<String> {
        // Without a `<`, the JSON cannot close its element.
        let json = serde_json::to_string(data)?.replace('<', "\\u003c");
        Ok(templates!("shell.html")
            .replace("{{title}}", self.title)
            .replace("/* style */", templates!("style.css"))
            .replace("{{body}}", self.body)
            .replace("/* script */", self.script)
            // Last, so that the data is never searched for a placeholder.
            .replace("{{data}}", &json))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn data_cannot_leave_its_element() {
        let hostile = "</script><!-- {{body}} /* script */";
        let page = super::class::REPORT.showing(&hostile).unwrap();
        let json = page.split_once("id=\"data\">").unwrap().1.split_once('<').unwrap().0;
        assert_eq!(serde_json::from_str::<String>(json).unwrap(), hostile);
    }
}
