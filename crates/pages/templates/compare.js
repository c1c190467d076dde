/**
 * @typedef {"rec" | "iter" | "no_memo"} Key
 * @typedef {{status: string, steps: number, stack_bytes: number, heap_bytes: number, nanos: number}} Measure
 * @typedef {object} Comparison
 * @property {string} finding The main result, in one sentence.
 * @property {{is_good: boolean, text: string}[]} leads Each file's mark.
 * @property {string[]} conclusions
 * @property {string} across The name of the charts' horizontal axis.
 * @property {number} charted So many of the runs, from the first, are charted.
 * @property {({rows: number, cols: number} & Partial<Record<Key, Measure>>)[]} runs
 * @property {{key: Key, title: string, file: string, text: string | null}[]} solutions
 * @property {string[][]} table Headings, then rows.
 * @property {{heading: string, replay: Replay, title: string, usual: Replay | null}[]} replays
 * If `replay` is on an input that the file fails, `usual` is on the input that both files share.
 */

/**
 * @param {Comparison} comparison
 * @returns {void}
 */
function showComparison({
  finding,
  leads,
  conclusions,
  across,
  charted,
  runs,
  solutions,
  table: [headings, ...rows],
  replays,
}) {
  const symbols = { rec: "●", iter: "■", no_memo: "▲" };
  byId("finding").append(finding);
  byId("orders").append(
    ...replays.map(({ title, replay, usual }) => orderFigure(title, usual ?? replay)),
  );
  byId("order-sentence").append(orderSentence(replays.map(({ replay, usual }) => usual ?? replay)));
  byId("marks").append(
    ...leads.map(({ is_good, text }) =>
      make("p", { class: `ending ${is_good ? "right" : "wrong"}` }, ...prose(text)),
    ),
  );
  byId("conclusions").append(...conclusions.map((sentence) => make("li", {}, sentence)));
  byId("legend").append(
    ...solutions.map(({ key, title }) => make("span", { class: key }, `${symbols[key]} ${title}`)),
    make("span", {}, "✖ failed or was stopped"),
    make("span", { class: "aside" }, "All axes are logarithmic."),
  );

  const widening = runs.slice(0, charted);
  /** @type {[heading: string, axis: string, read: (measure: Measure) => number][]} */
  const charts = [
    ["Steps", "steps", (measure) => measure.steps],
    ["Time", "microseconds", (measure) => measure.nanos / 1000],
    ["Stack, at its largest", "bytes", (measure) => measure.stack_bytes],
    ["Heap, at its largest", "bytes", (measure) => measure.heap_bytes],
  ];
  const seriesOf = (/** @type {string} */ axis, /** @type {(measure: Measure) => number} */ read) =>
    solutions.map(({ key }) => {
      const points = widening.flatMap(({ rows, cols, [key]: measure }) => {
        if (!measure || read(measure) <= 0) return [];
        const label = `${rows} x ${cols}: ${figure(read(measure))} ${axis}, ${measure.status}`;
        return [{ x: cols, y: read(measure), stopped: measure.status !== "ok", label }];
      });
      return { key, symbol: symbols[key], points };
    });
  for (const [heading, axis, read] of charts) {
    // Charts with the same unit get the same scale, so that they can be compared by eye.
    const alike = charts
      .filter(([, unit]) => unit === axis)
      .flatMap(([, , other]) => seriesOf(axis, other));
    const heights = alike.flatMap(({ points }) => points.map(({ y }) => y));
    byId("charts").append(logChart(heading, [across, axis], seriesOf(axis, read), heights));
  }

  addPlayer(byId("replays"), replays);
  byId("measurements").append(table(headings, rows));
  for (const { title, file, text } of solutions.slice(0, 2)) {
    if (text === null) continue;
    byId("sources").append(
      make(
        "section",
        {},
        make("h3", {}, title),
        make("p", { class: "aside" }, file),
        make("pre", {}, text),
      ),
    );
  }
  byId("listings").hidden = byId("sources").childElementCount === 0;
}

showComparison(pageData());
