/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} title
 * @property {"right" | "wrong" | "missing" | "unseen"} state
 * @property {number | null} line
 * @property {string} message
 */

const PIECE_SIGNS = { right: "✓", wrong: "✗", missing: "○", unseen: "?" };

/**
 * @param {Piece[]} pieces
 * @returns {Element}
 */
function pieceList(pieces) {
  const items = pieces.map(({ title, state }) => {
    const words = state === "missing" || state === "unseen" ? ` (${state})` : "";
    const sign = make("b", { role: "img", "aria-label": state }, PIECE_SIGNS[state]);
    return make("li", { class: `is-${state}` }, sign, ` ${title}${words}`);
  });
  return make("ul", { class: "pieces", "aria-label": "The pieces of the method" }, ...items);
}
