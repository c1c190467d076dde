/** @typedef {Node | string} Child A string always becomes a text node. */

const SVG_TAGS = ["svg", "g", "circle", "line", "path", "rect", "text", "title"];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 * @returns {Element}
 */
function make(tag, attributes, ...children) {
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {any} */
function pageData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/**
 * @param {number} value
 * @returns {string}
 */
function figure(value) {
  return value.toLocaleString("en-US", { maximumFractionDigits: 2 });
}

/**
 * Columns that hold only figures are set to the right, and short ones are not wrapped.
 * @param {string[]} headings
 * @param {string[][]} rows
 * @returns {Element}
 */
function table(headings, rows) {
  if (rows.length === 0) return make("p", {}, "None.");
  const isFigure = (/** @type {string} */ text) => /^(-?|[\d.,]+( \S+)?)$/.test(text);
  const classes = headings.map((_, index) => {
    if (index > 0 && rows.every((row) => isFigure(row[index]))) return "figure";
    return rows.every((row) => row[index].length <= 24) ? "short" : "";
  });
  const line = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    make("tr", {}, ...cells.map((cell, index) => make(tag, { class: classes[index] }, cell)));
  const body = make("tbody", {});
  for (const row of rows) body.append(line("td", row));
  return make(
    "div",
    { class: "scroll" },
    make("table", {}, make("thead", {}, line("th", headings)), body),
  );
}
