/**
 * @typedef {object} Replay One recorded run.
 * @property {string} file
 * @property {string} ending Its answer, or why it gave none.
 * @property {string[]} notices
 * @property {number} cols
 * @property {string[]} labels Row by row.
 * @property {string[]} calls The text of each distinct call.
 * @property {[call: number, cell: number | null, depth: number][]} events A null cell is off the board.
 */

const INK = "#16191d";
const ACCENT = "#e8710a";
/** Cells narrower than this, in pixels, have no room for text. */
const LEAST_LETTERED = 26;

/**
 * Draws the board as it stands after some calls.
 * @param {HTMLCanvasElement} canvas
 * @param {Replay} replay
 * @param {number} shown The number of calls made so far.
 * @param {number} size A cell's side, in pixels.
 * @returns {void}
 */
function drawBoard(canvas, replay, shown, size) {
  const { cols, labels, events } = replay;
  const [width, height] = [cols * size, (labels.length / cols) * size];
  // Extra pixels keep it sharp in print.
  const scale = Math.min(2, 16000 / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  canvas.style.width = `${width}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  const corner = (/** @type {number} */ cell) => [(cell % cols) * size, Math.floor(cell / cols) * size];

  const visited = events.slice(0, shown).flatMap(([, cell]) => (cell === null ? [] : [cell]));
  const visits = new Uint32Array(labels.length);
  for (const cell of visited) visits[cell] += 1;

  const gap = size >= 6 ? 1 : 0;
  // Darker with each doubling, so that it reads without colour.
  const lightness = (/** @type {number} */ cell) => (visits[cell] ? Math.max(22, 80 - 6 * Math.log2(visits[cell])) : 95);
  visits.forEach((count, cell) => {
    const [x, y] = corner(cell);
    pen.fillStyle = `hsl(210 ${count ? 70 : 10}% ${lightness(cell)}%)`;
    pen.fillRect(x + gap, y + gap, size - gap, size - gap);
  });

  // The latest calls, joined in order, show a dive, a sweep or a frontier.
  const latest = visited.slice(-Math.max(12, 2 * Math.round(Math.sqrt(labels.length))));
  pen.strokeStyle = ACCENT;
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(1.5, size / 22);
  pen.beginPath();
  for (const [x, y] of latest.map(corner)) pen.lineTo(x + size / 2, y + size / 2);
  pen.stroke();
  const current = events[shown - 1]?.[1];
  if (typeof current === "number") {
    const [x, y] = corner(current);
    pen.lineWidth = Math.max(2, size / 12);
    pen.strokeRect(x + pen.lineWidth / 2, y + pen.lineWidth / 2, size - pen.lineWidth, size - pen.lineWidth);
  }

  labels.forEach((label, cell) => {
    const [x, y] = corner(cell);
    pen.fillStyle = lightness(cell) < 50 ? "#fff" : INK;
    if (size < LEAST_LETTERED) {
      if (label === "#") pen.fillRect(x + size * 0.35, y + size * 0.35, size * 0.4, size * 0.4);
      return;
    }
    pen.textAlign = "left";
    pen.font = `${Math.max(11, size * 0.28)}px system-ui, sans-serif`;
    pen.fillText(label, x + size * 0.1, y + size * 0.38, size * 0.8);
    pen.textAlign = "right";
    pen.font = `bold ${Math.max(11, size * 0.3)}px system-ui, sans-serif`;
    if (visits[cell] > 0) pen.fillText(`×${visits[cell]}`, x + size * 0.92, y + size * 0.88, size * 0.84);
  });
}

/**
 * The side of a cell at which the board fits a box.
 * @param {Replay} replay
 * @param {number} width
 * @param {number} height
 * @returns {number}
 */
function cellSize({ cols, labels }, width, height) {
  const fitting = Math.min(84, width / cols, (height * cols) / labels.length);
  return fitting >= 2 ? Math.floor(fitting) : fitting;
}
