/**
 * @typedef {object} Replay One recorded run. Text between backticks is code.
 * @property {string} file
 * @property {string | null} source
 * @property {string} ending Its answer, or why it gave none.
 * @property {boolean} is_right
 * @property {string[]} notices
 * @property {Board} board
 * @property {string | null} table The solution's name for the table that its frames fill.
 * @property {Frame[]} frames
 * @property {string | null} recursion What its recursion does, if it has one.
 * @property {Piece[]} pieces
 * @property {string | null} cause The first thing that the file's report says is wrong.
 * @property {TurningPoint | null} turning_point
 * @property {{lines: number[], events: number[], message: string} | null} slip The lines that are proved to be wrong.
 *
 * @typedef {object} TurningPoint Where it first goes wrong.
 * @property {number} event
 * @property {number | null} cell
 * @property {boolean} is_missing Whether something should happen after this event, and does not.
 * @property {string} message
 * @property {number[]} did The cells that this step reached or used.
 * @property {number[]} should Those that it should have.
 *
 * @typedef {object} Board A cell is known by its index, row by row.
 * @property {string[]} labels None where the walls say it all.
 * @property {string} row_axis
 * @property {string} col_axis
 * @property {number[]} row_numbers
 * @property {number[]} col_numbers
 * @property {number[]} walls
 * @property {string} right_answer
 * @property {string} legend What the right values mean.
 * @property {[cell: number, text: string][]} right_values
 * @property {number[]} right_path
 * @property {number[][]} right_blocks Each by two opposite corners.
 * @property {number[]} their_path
 *
 * @typedef {object} Frame One event.
 * @property {string} says
 * @property {number} [line]
 * @property {number} [cell]
 * @property {boolean} [is_visit]
 * @property {boolean} [is_on_trail] Whether it adds its cell to the route.
 * @property {[cell: number, text: string, isPlaceholder: boolean][]} [fills]
 * @property {Effect} [effect]
 *
 * @typedef {"first" | "recalled" | "redone"} Novelty
 * @typedef {{kind: "call", call: string, from_line: number | null, label: string, novelty: Novelty | null}
 *   | {kind: "return"}
 *   | {kind: "push" | "pop", name: string, item: string, at_front: boolean}
 *   | {kind: "replace", name: string, items: string[]}} Effect
 * @typedef {{text: string, cell?: number}} Item
 * @typedef {{text: string, isPlaceholder: boolean}} Value
 */

/** All that a run has done after some of its frames. */
class Moment {
  /** @param {Frame[]} frames */
  constructor(frames) {
    this.frames = frames;
    this.played = 0;
    /** @type {Map<number, Value>} */
    this.values = new Map();
    /** @type {Map<number, number>} */
    this.visits = new Map();
    /** @type {{call: string, line: number | null, cell?: number}[]} The innermost is last. */
    this.calls = [];
    /** @type {Map<string, Item[]>} */
    this.containers = new Map();
    /** @type {number[]} The route so far, in the order that it is put together. */
    this.trail = [];
    /** @type {number | undefined} The latest cell that an event was about. */
    this.focus = undefined;
  }

  /**
   * @param {number} played
   * @returns {Moment} This one moved on, or a new one if that lies behind it.
   */
  after(played) {
    const moment = played < this.played ? new Moment(this.frames) : this;
    while (moment.played < played) moment.play(this.frames[moment.played]);
    return moment;
  }

  /**
   * @param {Frame} frame
   * @returns {void}
   */
  play({ cell, is_visit, is_on_trail, fills, effect }) {
    if (is_on_trail && cell !== undefined) this.trail.push(cell);
    this.focus = cell ?? this.focus;
    if (is_visit && cell !== undefined) this.visits.set(cell, (this.visits.get(cell) ?? 0) + 1);
    for (const [filled, text, isPlaceholder] of fills ?? [])
      this.values.set(filled, { text, isPlaceholder });

    if (effect?.kind === "call")
      this.calls.push({ call: effect.call, line: effect.from_line, cell });
    else if (effect?.kind === "return") this.calls.pop();
    else if (effect?.kind === "replace")
      this.containers.set(
        effect.name,
        effect.items.map((text) => ({ text })),
      );
    else if (effect) {
      const items = this.containers.get(effect.name) ?? [];
      this.containers.set(effect.name, items);
      if (effect.kind === "push") {
        items.splice(effect.at_front ? 0 : items.length, 0, { text: effect.item, cell });
      } else {
        // Found by its text, as a heap gives up its items from anywhere.
        const isIt = (/** @type {Item} */ { text }) => text === effect.item;
        const at = effect.at_front ? items.findIndex(isIt) : items.findLastIndex(isIt);
        if (at >= 0) items.splice(at, 1);
      }
    }
    this.played += 1;
  }
}
