/**
 * @typedef {[recursive: number, other: number]} Both
 * @typedef {object} PairChart
 * @property {string} title
 * @property {boolean} isBytes
 * @property {Both[]} students
 * @property {Both} medians
 * @property {Both | null} references
 * @typedef {object} ClassComparison
 * @property {string} finding The main result, in one sentence.
 * @property {string[]} exercises
 * @property {[rows: number, cols: number]} grid
 * @property {number} counted
 * @property {number} withBoth
 * @property {PairChart[]} charts
 */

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
 * Round values for a logarithmic axis, at most four, from below all these values to above them.
 * @param {number[]} values
 * @param {boolean} isBytes
 * @returns {number[]}
 */
function ticksAround(values, isBytes) {
  // From the closest ticks to those that are furthest apart.
  const ladders = (isBytes ? [2, 4, 8, 16, 32, 1024] : [10, 100, 1000]).map(
    (base) => (/** @type {number} */ rung) => base ** rung,
  );
  if (!isBytes)
    ladders.unshift(
      (rung) => [1, 2, 5][rung % 3] * 10 ** Math.floor(rung / 3),
      (rung) => [1, 3][rung % 2] * 10 ** Math.floor(rung / 2),
    );
  const [least, most] = [Math.min(...values) / 1.1, Math.max(...values) * 1.1];
  /** @type {number[]} */
  let ticks = [];
  for (const ladder of ladders) {
    let rung = 0;
    while (ladder(rung + 1) <= least) rung += 1;
    ticks = [ladder(rung)];
    while (ladder(rung) < most) ticks.push(ladder(++rung));
    if (ticks.length <= 4) break;
  }
  return ticks;
}

/**
 * A dot for each student. Both axes have the same scale, so the diagonal is where the two files are equal.
 * @param {PairChart} chart
 * @returns {Element}
 */
function pairChart({ title, isBytes, students, medians, references }) {
  const [left, top, side] = [96, 12, 280];
  const [right, bottom] = [left + side, top + side];
  // A logarithmic axis has no 0, so that is drawn as 1.
  const ticks = ticksAround(
    [...students.flat(), ...(references ?? [])].map((value) => Math.max(1, value)),
    isBytes,
  );
  const share = (/** @type {number} */ value) =>
    Math.log(Math.max(1, value) / ticks[0]) / Math.log(ticks[ticks.length - 1] / ticks[0]);
  const x = (/** @type {number} */ value) => left + side * share(value);
  const y = (/** @type {number} */ value) => bottom - side * share(value);

  const svg = make("svg", {
    viewBox: "0 0 412 346",
    role: "img",
    "aria-label": `${title} of each student's two files`,
  });
  svg.append(make("path", { class: "above", d: `M${left} ${bottom}V${top}H${right}z` }));
  for (const tick of ticks) {
    const label = isBytes
      ? measureText(tick, true)
      : tick.toLocaleString("en-US", { notation: "compact" });
    svg.append(
      make("path", {
        class: "rule",
        d: `M${left} ${y(tick)}H${right}M${x(tick)} ${top}V${bottom}`,
      }),
      make("text", { x: left - 6, y: y(tick) + 5, "text-anchor": "end" }, label),
      make("text", { x: x(tick), y: bottom + 22, "text-anchor": "middle" }, label),
    );
  }
  svg.append(
    make("rect", { class: "frame", x: left, y: top, width: side, height: side }),
    make("line", { class: "equal", x1: left, y1: bottom, x2: right, y2: top }),
    make(
      "text",
      { class: "region", x: right - 6, y: bottom - 8, "text-anchor": "end" },
      "recursion uses less",
    ),
    make("text", { class: "region", x: left + 6, y: top + 18 }, "recursion uses more"),
    make(
      "text",
      { x: left + side / 2, y: bottom + 46, "text-anchor": "middle", "font-weight": 700 },
      "non-recursive file",
    ),
    make(
      "text",
      {
        transform: `translate(14 ${top + side / 2}) rotate(-90)`,
        "text-anchor": "middle",
        "font-weight": 700,
      },
      "recursive file",
    ),
  );
  const opacity = Math.max(0.3, Math.min(0.8, 4 / Math.sqrt(students.length)));
  for (const [recursive, other] of students)
    svg.append(make("circle", { class: "student", cx: x(other), cy: y(recursive), r: 7, opacity }));
  if (references) {
    const label = make(
      "title",
      {},
      `The reference solutions: ${references.map((value) => measureText(value, isBytes)).join(" and ")}`,
    );
    svg.append(
      make(
        "path",
        {
          class: "reference",
          d: `M${x(references[1])} ${y(references[0]) - 11}l11 11-11 11-11-11z`,
        },
        label,
      ),
    );
  }
  const more = students.filter(([recursive, other]) => recursive > other).length;
  const caption = make(
    "figcaption",
    {},
    make("strong", {}, `Recursion uses more: ${figure(more)} of ${figure(students.length)}`),
    make("div", {}, `Recursive median: ${measureText(medians[0], isBytes)}`),
    make("div", {}, `Non-recursive median: ${measureText(medians[1], isBytes)}`),
  );
  return make("figure", {}, make("h3", {}, title), svg, caption);
}

/**
 * @param {ClassComparison} comparison
 * @returns {void}
 */
function showClassComparison({ finding, exercises, grid, counted, withBoth, charts }) {
  byId("finding").append(finding);
  byId("counted").append(
    `Counted: ${figure(counted)} of the ${figure(withBoth)} who handed in both files. `,
    `A student is counted if their ${exercises[0]} uses recursion, their ${exercises[1]} does not, `,
    `and both give the right cost and route on one grid of ${grid[0]} rows and ${grid[1]} columns.`,
  );
  if (counted === 0) return;
  byId("charts").append(...charts.map(pairChart));
  byId("key").append(
    "Each blue dot is one student. On the dashed line, both files use the same amount. ",
    charts[0].references ? "The orange diamond is the two reference solutions. " : "",
    "The two axes of a chart have the same logarithmic scale. Stack and heap are measured at their largest.",
  );
}

showClassComparison(pageData());
