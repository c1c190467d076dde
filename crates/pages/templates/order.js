/**
 * @typedef {object} WorkOrder
 * @property {number[]} cells From the first to the last.
 * @property {number | undefined} start The first cell that the code looks at.
 * @property {boolean} isOfValues Whether it is the order of a table's values, and not of visits.
 */

/**
 * The order in which cells get their final value. A cell that is never stored, such as a base case
 * of a recursion, counts when it is first visited.
 * @param {Replay} replay
 * @returns {WorkOrder}
 */
function workOrder({ frames, board }) {
  /** @type {Set<number>} A set keeps the order in which things are added. */
  const done = new Set();
  let start;
  let isOfValues = false;
  for (const { cell, is_visit, fills } of frames) {
    if (is_visit && cell !== undefined) done.add(cell);
    for (const [changed, , isPlaceholder] of fills ?? []) {
      if (isPlaceholder) continue;
      done.delete(changed);
      done.add(changed);
      isOfValues = true;
    }
    start ??= [...done][0];
  }
  // A search may also look at squares past its target.
  const used = new Set(board.right_values.map(([cell]) => cell));
  return { cells: [...done].filter((cell) => used.has(cell)), start, isOfValues };
}

/**
 * The part of a board that a right answer uses, with each cell's place in the order of the work.
 * @param {Board} board
 * @param {WorkOrder} order
 * @returns {Element}
 */
function orderBoard(board, { cells, start }) {
  const [left, top, width, height] = [48, 44, 450, 294];
  const allCols = board.col_numbers.length;
  const used = board.right_values.map(([cell]) => cell);
  const sorted = (/** @type {number[]} */ numbers) =>
    [...new Set(numbers)].sort((one, other) => one - other);
  const rows = sorted(used.map((cell) => Math.floor(cell / allCols)));
  const cols = sorted(used.map((cell) => cell % allCols));
  const [wide, tall] = [width / cols.length, height / rows.length];

  const svg = make("svg", {
    class: "order",
    viewBox: `0 0 ${left + width} ${top + height}`,
    role: "img",
    "aria-label": "The cells, numbered in the order of the work",
  });
  svg.append(
    make("text", { x: left + width / 2, y: 10 }, board.col_axis),
    make("text", { transform: `translate(10 ${top + height / 2}) rotate(-90)` }, board.row_axis),
    ...cols.map((col, across) =>
      make(
        "text",
        { x: left + (across + 0.5) * wide, y: top - 12 },
        String(board.col_numbers[col]),
      ),
    ),
    ...rows.map((row, down) =>
      make("text", { x: left - 14, y: top + (down + 0.5) * tall }, String(board.row_numbers[row])),
    ),
  );
  for (const [down, row] of rows.entries()) {
    for (const [across, col] of cols.entries()) {
      const cell = row * allCols + col;
      const place = cells.indexOf(cell);
      const [x, y] = [left + across * wide, top + down * tall];
      // From light to dark, so that the order also shows in grey and from far away.
      const lightness = 94 - (72 * place) / Math.max(1, cells.length - 1);
      const ink = lightness < 52 ? "#fff" : COLOURS.ink;
      svg.append(
        make("rect", {
          x: x + 1,
          y: y + 1,
          width: wide - 2,
          height: tall - 2,
          fill: place < 0 ? "#eff1f3" : `hsl(210 75% ${lightness}%)`,
        }),
      );
      if (place >= 0)
        svg.append(
          make(
            "text",
            { class: "place", x: x + wide / 2, y: y + tall / 2, fill: ink },
            String(place + 1),
          ),
        );
      if (cell === start)
        svg.append(
          make("rect", { class: "start", x: x + 2, y: y + 2, width: wide - 4, height: tall - 4 }),
        );
    }
  }
  return svg;
}

/**
 * @param {Replay[]} replays Two runs on one input.
 * @returns {string} How their orders compare, or nothing if they cannot be compared.
 */
function orderSentence(replays) {
  const [one, other] = replays.map((replay) => workOrder(replay).cells);
  if (one.length === 0 || one.length !== other.length || !one.every((cell) => other.includes(cell)))
    return "";
  const order = one.every((cell, place) => cell === other[place]) ? "the same" : "a different";
  return `Both solutions work on the same ${one.length} cells, in ${order} order.`;
}

/**
 * @param {string} heading
 * @param {Replay} replay
 * @returns {Element}
 */
function orderFigure(heading, replay) {
  const order = workOrder(replay);
  let caption = order.isOfValues
    ? "The order in which the cells get their values."
    : "The order in which the search first comes to each cell.";
  if (order.cells.length === 0)
    caption = "The grader could not see which cells this code works on.";
  const failure = replay.is_right
    ? []
    : [make("p", { class: "ending wrong aside" }, ...prose(replay.ending))];
  return make(
    "figure",
    {},
    make("h3", {}, heading),
    make("figcaption", {}, caption),
    orderBoard(replay.board, order),
    ...failure,
  );
}
