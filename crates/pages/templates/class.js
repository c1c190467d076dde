/**
 * @typedef {{exercise: string, summary: string, tenths: number[]}} Distribution
 * @typedef {object} ClassReport
 * @property {string} summary
 * @property {string[]} warnings
 * @property {Distribution[]} distributions
 * @property {{title: string, about: string, headings: string[], rows: string[][]}[]} tables
 */

/**
 * @param {Distribution} distribution
 * @returns {Element}
 */
function histogram({ exercise, summary, tenths }) {
  const [width, floor, tallest] = [54, 160, Math.max(1, ...tenths)];
  const bars = tenths.flatMap((students, tenth) => {
    const [x, height] = [tenth * width + width / 2, (135 * students) / tallest];
    return [
      make("rect", { class: "bar", x: x - 22, y: floor - height, width: 44, height }),
      make("text", { x, y: floor - height - 6, "text-anchor": "middle" }, students > 0 ? figure(students) : ""),
      make("text", { x, y: floor + 20, "text-anchor": "middle" }, tenth < 10 ? `${10 * tenth}+` : "100"),
    ];
  });
  const chart = make(
    "svg",
    { viewBox: "0 0 600 210", role: "img", "aria-label": `Students by mark in ${exercise}` },
    make("line", { class: "rule", x1: 0, x2: 600, y1: floor, y2: floor }),
    ...bars,
    make("text", { x: 300, y: floor + 44, "text-anchor": "middle" }, "students, by mark in percent"),
  );
  return make("figure", {}, make("h3", {}, exercise), make("figcaption", {}, summary), chart);
}

/**
 * @param {ClassReport} report
 * @returns {void}
 */
function showClass({ summary, warnings, distributions, tables }) {
  byId("summary").append(summary);
  byId("warnings").append(...warnings.map((warning) => make("p", { class: "notice" }, warning)));
  byId("distributions").append(...distributions.map(histogram));
  for (const { title, about, headings, rows } of tables) {
    byId("tables").append(make("h2", {}, title), make("p", { class: "aside" }, about), table(headings, rows));
  }
}

showClass(pageData());
