//! The links and the code of a Markdown page.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

pub struct Link {
    /// As the page has it, with any `#anchor`.
    pub target: String,
    /// Where the link is in the page. For one in HTML, that is only its target.
    pub bytes: Range<usize>,
    /// Where its words are. One in HTML has none.
    pub label: Option<Range<usize>>,
    pub is_figure: bool,
}

fn parser(page: &str) -> Parser<'_> {
    Parser::new_ext(page, Options::ENABLE_TABLES)
}

/// In the order that they end, so a figure comes before the link that it is the label of.
pub fn links(page: &str) -> Vec<Link> {
    let (mut links, mut open): (Vec<Link>, Vec<Link>) = (Vec::new(), Vec::new());
    for (event, bytes) in parser(page).into_offset_iter() {
        if let Event::End(TagEnd::Link | TagEnd::Image) = event {
            links.extend(open.pop());
        }
        if let Some(Link { label: Some(label), .. }) = open.last_mut() {
            let start = if Range::is_empty(label) { bytes.start } else { label.start };
            *label = start..label.end.max(bytes.end);
        }
        let is_figure = matches!(event, Event::Start(Tag::Image { .. }));
        match event {
            Event::Start(Tag::Link { link_type: LinkType::Email, dest_url, .. }) => {
                let target = format!("mailto:{dest_url}");
                open.push(Link { target, bytes, label: None, is_figure });
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                let label = Some(bytes.start..bytes.start);
                open.push(Link { target: dest_url.to_string(), bytes, label, is_figure });
            }
            Event::Html(_) | Event::InlineHtml(_) => links.extend(links_in_html(page, bytes)),
            _ => {}
        }
    }
    links
}

/// People write `<img src="...">` to give a figure a size.
fn links_in_html(page: &str, html: Range<usize>) -> Vec<Link> {
    let mut links = Vec::new();
    if page[html.clone()].trim_start().starts_with("<!--") {
        return links;
    }
    for opening in ["src=\"", "src='", "href=\"", "href='"] {
        for (at, _) in page[html.clone()].match_indices(opening) {
            let (start, quote) = (html.start + at + opening.len(), &opening[opening.len() - 1..]);
            let Some(length) = page[start..html.end].find(quote) else { continue };
            let bytes = start..start + length;
            let (target, is_figure) = (page[bytes.clone()].to_owned(), opening.starts_with("src"));
            links.push(Link { target, bytes, label: None, is_figure });
        }
    }
    links
}

/// All of its code blocks, however they are fenced, indented or quoted.
pub fn code(page: &str) -> String {
    let (mut code, mut is_in_block) = (String::new(), false);
    for event in parser(page) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_block = true,
            Event::End(TagEnd::CodeBlock) => is_in_block = false,
            Event::Text(text) if is_in_block => code += &text,
            _ => {}
        }
    }
    code
}
