/**
 * @typedef {object} Series
 * @property {string} key Its class in the style sheet.
 * @property {string} symbol
 * @property {{x: number, y: number, stopped: boolean, label: string}[]} points
 */

/**
 * A line chart whose axes are both logarithmic.
 * @param {string} heading
 * @param {[across: string, up: string]} axes
 * @param {Series[]} series
 * @param {number[]} heights The values that the vertical axis must have room for.
 * @returns {Element}
 */
function logChart(heading, [across, up], series, heights) {
  const [left, right, top, bottom] = [84, 580, 10, 214];
  const points = series.flatMap((line) => line.points);
  if (points.length === 0)
    return make("figure", {}, make("h3", {}, heading), "Nothing could be measured.");

  const scale =
    (
      /** @type {number} */ low,
      /** @type {number} */ high,
      /** @type {number} */ from,
      /** @type {number} */ to,
    ) =>
    (/** @type {number} */ value) =>
      from + ((to - from) * Math.log(value / low)) / Math.log(high / low);
  const xs = points.map(({ x }) => x);
  const powers = heights.map(Math.log10);
  const [least, most] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const x = scale(Math.min(...xs) / 1.2, Math.max(...xs) * 1.2, left, right);
  const y = scale(10 ** least, 10 ** most, bottom, top);

  const chart = make("svg", {
    viewBox: "0 0 600 266",
    role: "img",
    "aria-label": `${up} against ${across}`,
  });
  const short = new Intl.NumberFormat("en-US", { notation: "compact" });
  for (let power = least; power <= most; power++) {
    const height = y(10 ** power);
    chart.append(
      make("line", { class: "rule", x1: left, x2: right, y1: height, y2: height }),
      make("text", { x: left - 8, y: height + 5, "text-anchor": "end" }, short.format(10 ** power)),
    );
  }
  let lastTick = -Infinity;
  for (const tick of [...new Set(xs)].sort((one, other) => one - other)) {
    if (x(tick) - lastTick < 45) continue;
    lastTick = x(tick);
    chart.append(
      make("text", { x: lastTick, y: bottom + 22, "text-anchor": "middle" }, figure(tick)),
    );
  }
  chart.append(
    make("text", { x: (left + right) / 2, y: bottom + 46, "text-anchor": "middle" }, across),
    make(
      "text",
      { transform: `translate(16 ${(top + bottom) / 2}) rotate(-90)`, "text-anchor": "middle" },
      up,
    ),
  );
  for (const { key, symbol, points } of series.filter((line) => line.points.length > 0)) {
    const line = make("path", {
      class: "line",
      d: `M${points.map((point) => `${x(point.x)} ${y(point.y)}`).join("L")}`,
    });
    const marks = points.map((point) =>
      make(
        "text",
        { class: "mark", x: x(point.x), y: y(point.y) },
        point.stopped ? "✖" : symbol,
        make("title", {}, point.label),
      ),
    );
    chart.append(make("g", { class: key }, line, ...marks));
  }
  return make("figure", {}, make("h3", {}, heading), chart);
}
