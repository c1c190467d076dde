/**
 * @typedef {"rec" | "iter" | "no_memo"} Key
 * @typedef {{status: string, steps: number, stack_bytes: number, heap_bytes: number, nanos: number}} Measure
 * @typedef {object} Comparison
 * @property {string[]} conclusions
 * @property {({rows: number, cols: number} & Partial<Record<Key, Measure>>)[]} runs
 * @property {{key: Key, title: string, file: string, text: string}[]} solutions
 * @property {string[][]} table Headings, then rows.
 * @property {Replay[]} replays
 */

/**
 * @param {Comparison} comparison
 * @returns {void}
 */
function showComparison({ conclusions, runs, solutions, table: [headings, ...rows], replays }) {
  const symbols = { rec: "●", iter: "■", no_memo: "▲" };
  byId("conclusions").append(...conclusions.map((sentence) => make("li", {}, sentence)));
  byId("legend").append(
    ...solutions.map(({ key, title }) => make("span", { class: key }, `${symbols[key]} ${title}`)),
    make("span", {}, "✖ failed or cut off"),
  );

  const widening = runs.filter((run) => run.rows === runs[0].rows);
  /** @type {[heading: string, axis: string, read: (measure: Measure) => number][]} */
  const charts = [
    ["Steps", "steps", (measure) => measure.steps],
    ["Time", "microseconds", (measure) => measure.nanos / 1000],
    ["Peak stack", "bytes", (measure) => measure.stack_bytes],
    ["Peak heap", "bytes", (measure) => measure.heap_bytes],
  ];
  for (const [heading, axis, read] of charts) {
    const series = solutions.map(({ key }) => {
      const points = widening.flatMap(({ cols, [key]: measure }) => {
        if (!measure || read(measure) <= 0) return [];
        const label = `${cols} columns: ${figure(read(measure))} ${axis}, ${measure.status}`;
        return [{ x: cols, y: read(measure), stopped: measure.status !== "ok", label }];
      });
      return { key, symbol: symbols[key], points };
    });
    byId("charts").append(logChart(heading, [`columns, on ${runs[0].rows} rows`, axis], series));
  }

  addPlayer(byId("replays"), replays);
  byId("measurements").append(table(headings, rows));
  for (const { title, file, text } of solutions.slice(0, 2)) {
    byId("sources").append(make("section", {}, make("h3", {}, title), make("p", { class: "aside" }, file), make("pre", {}, text)));
  }
}

showComparison(pageData());
