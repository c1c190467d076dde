/**
 * @typedef {[recursive: number, other: number]} Both
 * @typedef {object} SpreadChart
 * @property {string} title
 * @property {boolean} isBytes
 * @property {Both[]} students
 * @property {number[][]} spreads For each side: the least, the three quartiles and the greatest.
 * @property {Both | null} references
 * @typedef {object} ClassComparison
 * @property {string[]} exercises
 * @property {[rows: number, cols: number]} grid
 * @property {number} counted
 * @property {number} withBoth
 * @property {SpreadChart[]} charts
 */

const PAIR_SIDES = ["recursive", "non-recursive"];

/**
 * @param {number} value
 * @param {boolean} isBytes
 * @returns {string}
 */
function measureText(value, isBytes) {
  if (!isBytes) return figure(Math.round(value));
  const power = Math.min(2, Math.floor(Math.log2(Math.max(1, value)) / 10));
  return `${figure(Number((value / 1024 ** power).toFixed(1)))} ${["B", "KiB", "MiB"][power]}`;
}

/**
 * A line for each student, from their recursive file to their other one, with a box plot at each end.
 * @param {SpreadChart} chart
 * @returns {Element}
 */
function spreadChart({ title, isBytes, students, spreads, references }) {
  const [left, right, top, bottom] = [84, 396, 14, 340];
  const [ends, boxes] = [[160, 320], [122, 358]];
  // A logarithmic axis has no 0, so that is drawn as 1.
  const base = isBytes ? 4 : 10;
  const power = (/** @type {number} */ value) => Math.log(Math.max(1, value)) / Math.log(base);
  const powers = [...spreads.flat(), ...(references ?? [])].map(power);
  const [least, most] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const y = (/** @type {number} */ value) => bottom - ((bottom - top) * (power(value) - least)) / (most - least);

  const svg = make("svg", { viewBox: "0 0 410 392", role: "img", "aria-label": `${title} of each student's two files` });
  for (let tick = least; tick <= most; tick++) {
    const value = base ** tick;
    const label = isBytes ? measureText(value, true) : value.toLocaleString("en-US", { notation: "compact" });
    svg.append(
      make("line", { class: "rule", x1: left, x2: right, y1: y(value), y2: y(value) }),
      make("text", { x: left - 8, y: y(value) + 5, "text-anchor": "end" }, label),
    );
  }
  const joining = (/** @type {Both} */ both) => ({ x1: ends[0], y1: y(both[0]), x2: ends[1], y2: y(both[1]) });
  const opacity = Math.min(0.7, 2 / Math.sqrt(students.length));
  for (const both of students) svg.append(make("line", { class: "pair", opacity, ...joining(both) }));
  for (const [side, spread] of spreads.entries()) {
    const [x, [lowest, lower, median, upper, highest]] = [boxes[side], spread.map(y)];
    const centre = (x + ends[side]) / 2;
    svg.append(
      make("line", { class: "spread", x1: x, x2: x, y1: lowest, y2: highest }),
      make("rect", { class: "spread", x: x - 16, y: upper, width: 32, height: lower - upper }),
      make("line", { class: "median", x1: x - 20, x2: x + 20, y1: median, y2: median }),
      make("text", { x: centre, y: bottom + 24, "text-anchor": "middle", "font-weight": 700 }, PAIR_SIDES[side]),
      make("text", { x: centre, y: bottom + 44, "text-anchor": "middle" }, `median ${measureText(spread[2], isBytes)}`),
    );
  }
  if (references) {
    svg.append(make("line", { class: "reference", "stroke-dasharray": "7 5", ...joining(references) }));
    for (const [side, value] of references.entries()) {
      const label = make("title", {}, `The ${PAIR_SIDES[side]} reference: ${measureText(value, isBytes)}`);
      svg.append(make("path", { class: "reference", d: `M${ends[side]} ${y(value) - 6}l6 6-6 6-6-6z` }, label));
    }
  }
  const more = students.filter(([recursive, other]) => recursive > other).length;
  const caption = `The recursive file uses more for ${figure(more)} of ${figure(students.length)}.`;
  const marked = references ? ` References: ${references.map((value) => measureText(value, isBytes)).join(" and ")}.` : "";
  return make("figure", {}, make("h3", {}, title), make("figcaption", {}, caption + marked), svg);
}

/**
 * @param {ClassComparison} comparison
 * @returns {void}
 */
function showClassComparison({ exercises, grid, counted, withBoth, charts }) {
  byId("counted").append(
    `Each student's ${exercises[0]} against their own ${exercises[1]}, on one grid of ${grid[0]} rows and ${grid[1]} columns. `,
    `A student is counted if both files pass every check: ${figure(counted)} of the ${figure(withBoth)} who handed in both.`,
  );
  if (counted === 0) return;
  byId("charts").append(...charts.map(spreadChart));
  byId("key").append(
    "A blue line is one student. A box holds the middle half of them, with a bar at the median and a whisker to each extreme. ",
    charts[0].references ? "The orange diamonds are the references. " : "",
    "Stack and heap are at their peak, and the axes are logarithmic.",
  );
}

showClassComparison(pageData());
