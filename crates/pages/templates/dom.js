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

/**
 * @param {string} text
 * @returns {Child[]} With what stands between backticks as code.
 */
function prose(text) {
  return text.split("`").map((part, at) => (at % 2 === 1 ? make("code", {}, part) : part));
}

/**
 * A page keeps its place in its address, so that a reload or Back returns to it.
 * @returns {Record<string, string>}
 */
function place() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * @param {Record<string, string>} changes An empty value is left out.
 * @param {boolean} [isNewStep] Whether Back should undo it.
 * @returns {void}
 */
function keepPlace(changes, isNewStep = false) {
  const parts = Object.entries({ ...place(), ...changes }).filter(([, value]) => value !== "");
  const hash = parts.length > 0 ? `#${new URLSearchParams(parts)}` : "";
  history[isNewStep ? "pushState" : "replaceState"](null, "", location.href.split("#")[0] + hash);
}

/**
 * Scrolls a box so that one of its lines is well inside it. `scrollIntoView` would move the page too.
 * @param {Element | undefined} line
 * @returns {void}
 */
function revealLine(line) {
  if (!line?.parentElement) return;
  const [box, own] = [line.parentElement.getBoundingClientRect(), line.getBoundingClientRect()];
  if (own.top < box.top + own.height || own.bottom > box.bottom - own.height)
    line.parentElement.scrollTop += own.top - box.top - (box.height - own.height) / 2;
}
