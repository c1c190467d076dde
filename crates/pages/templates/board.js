/**
 * @typedef {object} Layer What is drawn on a board.
 * @property {Map<number, Value>} values
 * @property {Map<number, number>} visits
 * @property {boolean} hasTable Without one, the visits take the place of the values.
 * @property {Set<number>} waiting The cells that are on a stack or in a queue.
 * @property {number[]} path
 * @property {number[][]} blocks
 * @property {number[]} ringed The cells that a wrong step reaches, or should reach.
 * @property {string} colour Of the path, the blocks and the rings.
 * @property {number} [focus]
 * @property {number} [wrong]
 *
 * @typedef {{top: number, left: number, rows: number, cols: number, size: number}} View
 * The cells that are in sight, and their side in pixels.
 */

const COLOURS = {
  ink: "#16191d",
  faint: "#5d646e",
  focus: "#e8710a",
  right: "#137333",
  wrong: "#c5221f",
  theirs: "#0b5cad",
  wall: "#4a3f3a",
};
/** In pixels: the least cell that has room for text, the largest, and the room for row and column numbers. */
const [LEAST_LETTERED, LARGEST_CELL, MARGIN_LEFT, MARGIN_TOP] = [22, 72, 46, 30];

/**
 * Gives a canvas the size of its box, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function freshPen(canvas) {
  // Extra pixels keep it sharp in print.
  const scale = 2;
  [canvas.width, canvas.height] = [canvas.clientWidth * scale, canvas.clientHeight * scale];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * The first of the `shown` places that are in sight, out of `all`. It moves only when `wanted` nears an edge.
 * @param {number} first
 * @param {number} shown
 * @param {number} all
 * @param {number} wanted
 * @returns {number}
 */
function following(first, shown, all, wanted) {
  const edge = shown > 4 ? 1 : 0;
  const isInSight = wanted >= first + edge && wanted < first + shown - edge;
  return Math.max(0, Math.min(all - shown, isInSight ? first : wanted - Math.floor(shown / 2)));
}

/**
 * @param {Board} board
 * @param {HTMLCanvasElement} canvas
 * @param {View | undefined} before
 * @param {number} focus
 * @param {boolean} isWhole Whether to show every cell, however small.
 * @returns {View}
 */
function viewOf(board, canvas, before, focus, isWhole) {
  const [allRows, allCols] = [board.row_numbers.length, board.col_numbers.length];
  const [width, height] = [
    canvas.clientWidth - MARGIN_LEFT - 2,
    canvas.clientHeight - MARGIN_TOP - 2,
  ];
  const fitting = Math.min(LARGEST_CELL, width / allCols, height / allRows);
  const size = isWhole ? fitting : Math.max(LEAST_LETTERED, Math.floor(fitting));
  const inSight = (/** @type {number} */ all, /** @type {number} */ room) =>
    isWhole ? all : Math.max(1, Math.min(all, Math.floor(room / size)));
  const [rows, cols] = [inSight(allRows, height), inSight(allCols, width)];
  const top = following(before?.top ?? 0, rows, allRows, Math.floor(focus / allCols));
  return {
    top,
    left: following(before?.left ?? 0, cols, allCols, focus % allCols),
    rows,
    cols,
    size,
  };
}

class BoardPainter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Board} board
   * @param {Set<number>} walls
   * @param {View} view
   */
  constructor(canvas, board, walls, view) {
    this.pen = freshPen(canvas);
    this.board = board;
    this.walls = walls;
    this.view = view;
    this.cols = board.col_numbers.length;
    this.cells = Array.from(
      { length: view.rows * view.cols },
      (_, at) => (view.top + Math.floor(at / view.cols)) * this.cols + view.left + (at % view.cols),
    );
  }

  /**
   * @param {Layer} layer
   * @returns {void}
   */
  paint(layer) {
    const { pen, view } = this;
    this.numbers();
    pen.beginPath();
    pen.rect(MARGIN_LEFT, MARGIN_TOP, view.cols * view.size + 1, view.rows * view.size + 1);
    pen.clip();
    for (const cell of this.cells) this.ground(cell, layer);
    for (const [one, other] of layer.blocks) this.frame(one, other, layer.colour, "#9fdcb0b0");
    this.path(layer.path, layer.colour);
    for (const cell of layer.ringed) this.ring(cell, layer.colour);
    if (view.size >= LEAST_LETTERED) for (const cell of this.cells) this.letters(cell, layer);
    if (layer.focus !== undefined) this.frame(layer.focus, layer.focus, COLOURS.focus, "#0000");
    if (layer.wrong !== undefined) this.frame(layer.wrong, layer.wrong, COLOURS.wrong, "#c5221f22");
  }

  /**
   * @param {number} cell
   * @returns {[x: number, y: number]} Its top left corner.
   */
  corner(cell) {
    const { top, left, size } = this.view;
    return [
      MARGIN_LEFT + ((cell % this.cols) - left) * size,
      MARGIN_TOP + (Math.floor(cell / this.cols) - top) * size,
    ];
  }

  /** @returns {void} */
  numbers() {
    const { pen, board, view } = this;
    const every = Math.ceil(LEAST_LETTERED / view.size);
    pen.font = "12px system-ui, sans-serif";
    pen.fillStyle = COLOURS.faint;
    for (let col = 0; col < view.cols; col += every) {
      pen.fillText(
        String(board.col_numbers[view.left + col]),
        MARGIN_LEFT + (col + 0.5) * view.size,
        MARGIN_TOP - 8,
        LEAST_LETTERED - 2,
      );
    }
    pen.fillText(board.col_axis, MARGIN_LEFT + (view.cols * view.size) / 2, 7);
    for (let row = 0; row < view.rows; row += every) {
      pen.fillText(
        String(board.row_numbers[view.top + row]),
        MARGIN_LEFT - 15,
        MARGIN_TOP + (row + 0.5) * view.size,
        28,
      );
    }
    pen.save();
    pen.translate(7, MARGIN_TOP + (view.rows * view.size) / 2);
    pen.rotate(-Math.PI / 2);
    pen.fillText(board.row_axis, 0, 0);
    pen.restore();
  }

  /**
   * @param {number} cell
   * @param {Layer} layer
   * @returns {void}
   */
  ground(cell, { values, visits }) {
    const [{ pen }, { size }, [x, y]] = [this, this.view, this.corner(cell)];
    const gap = size >= 6 ? 1 : 0;
    const count = visits.get(cell) ?? (values.get(cell)?.isPlaceholder === false ? 1 : 0);
    // Darker with each doubling, so that it reads without colour.
    const open = count > 0 ? `hsl(210 75% ${Math.max(62, 91 - 4 * Math.log2(count))}%)` : "#eff1f3";
    pen.fillStyle = this.walls.has(cell) ? COLOURS.wall : open;
    pen.fillRect(x + gap, y + gap, size - gap, size - gap);
    if (!this.walls.has(cell) || size < 12) return;
    pen.fillStyle = "#7d6f67";
    for (const course of [0, 1, 2]) {
      if (course > 0) pen.fillRect(x + gap, y + (size * course) / 3, size - gap, 1);
      for (const joint of course === 1 ? [0.5] : [0.25, 0.75])
        pen.fillRect(x + size * joint, y + gap + (size * course) / 3, 1, size / 3 - gap);
    }
  }

  /**
   * @param {number} cell
   * @param {Layer} layer
   * @returns {void}
   */
  letters(cell, { values, visits, hasTable, waiting }) {
    const [{ pen }, { size }, [x, y]] = [this, this.view, this.corner(cell)];
    const [isWall, value, count] = [this.walls.has(cell), values.get(cell), visits.get(cell) ?? 0];
    const small = `${Math.max(9, size * 0.22)}px system-ui, sans-serif`;
    pen.fillStyle = isWall ? "#e6e0dc" : count > 3 ? COLOURS.ink : COLOURS.faint;
    pen.font = small;
    pen.textAlign = "left";
    pen.fillText(this.board.labels[cell] ?? "", x + 3, y + size * 0.16 + 2, size - 6);
    pen.textAlign = "right";
    if (hasTable && count > 1) pen.fillText(`×${count}`, x + size - 2, y + size * 0.86, size - 6);
    pen.textAlign = "center";
    if (!value?.isPlaceholder) pen.fillStyle = isWall ? "#fff" : COLOURS.ink;
    pen.font = `${value && !value.isPlaceholder ? "bold" : ""} ${Math.max(12, size * 0.34)}px system-ui, sans-serif`;
    pen.fillText(
      value?.text ?? (count > 0 && !hasTable ? `×${count}` : ""),
      x + size / 2,
      y + size * 0.55,
      size - 5,
    );
    if (!waiting.has(cell)) return;
    pen.fillStyle = COLOURS.focus;
    pen.beginPath();
    pen.arc(x + size * 0.15 + 1, y + size * 0.85, Math.max(3, size * 0.07), 0, 2 * Math.PI);
    pen.fill();
  }

  /**
   * @param {number[]} cells
   * @param {string} colour
   * @returns {void}
   */
  path(cells, colour) {
    const [{ pen }, { size, rows }] = [this, this.view];
    pen.beginPath();
    cells.forEach((cell, at) => {
      const [x, y] = this.corner(cell).map((side) => side + size / 2);
      const [fromX, fromY] = this.corner(cells[at - 1] ?? cell).map((side) => side + size / 2);
      // A move between the top and bottom rows goes out over one edge and comes in over the other.
      const fall = Math.round((y - fromY) / size);
      if (rows > 2 && Math.abs(fall) === this.board.row_numbers.length - 1) {
        pen.lineTo(x, fromY - Math.sign(fall) * size);
        pen.moveTo(fromX, y + Math.sign(fall) * size);
      }
      pen.lineTo(x, y);
      if (cells.length === 1) pen.lineTo(x, y + 1);
    });
    Object.assign(pen, {
      strokeStyle: colour,
      lineCap: "round",
      lineJoin: "round",
      lineWidth: Math.max(2, size * 0.3),
    });
    pen.globalAlpha = size >= LEAST_LETTERED ? 0.35 : 1;
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /**
   * @param {number} cell
   * @param {string} colour
   * @returns {void}
   */
  ring(cell, colour) {
    const [{ pen }, { size }, [x, y]] = [this, this.view, this.corner(cell)];
    pen.beginPath();
    pen.arc(x + size / 2, y + size / 2, size * 0.38, 0, 2 * Math.PI);
    // The white edge shows on a wall.
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: Math.max(4, size * 0.14) }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(2, size * 0.07) }).stroke();
  }

  /**
   * @param {number} first The top left cell.
   * @param {number} last The bottom right one.
   * @param {string} line
   * @param {string} fill
   * @returns {void}
   */
  frame(first, last, line, fill) {
    const [{ pen }, { size }, [left, top], [right, bottom]] = [
      this,
      this.view,
      this.corner(first),
      this.corner(last),
    ];
    Object.assign(pen, { strokeStyle: line, fillStyle: fill, lineWidth: 3 });
    pen.beginPath();
    pen.rect(left + 2, top + 2, right - left + size - 3, bottom - top + size - 3);
    pen.fill();
    pen.stroke();
  }
}
