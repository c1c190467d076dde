/**
 * @typedef {object} TreeNode One call of a recursion. It spans the leaves under it.
 * @property {number} started The event that makes the call.
 * @property {number} ended The event at which it returns.
 * @property {number} depth
 * @property {number} firstLeaf
 * @property {number} leaves
 * @property {string} label
 * @property {Novelty} novelty
 * @property {TreeNode} [parent]
 */

const NOVELTY_COLOURS = { first: "#cfe3f7", recalled: "#ffe08a", redone: "#f2938c" };
/** In pixels: a leaf that has room for its label, the narrowest one, and the lowest level. */
const [LETTERED_LEAF, LEAST_LEAF, LEAST_LEVEL] = [27, 2, 17];

/** The calls of a recursion, each drawn under its caller. */
class CallTree {
  /** @param {Frame[]} frames */
  constructor(frames) {
    /** @type {TreeNode[]} In the order of their calls. */
    this.nodes = [];
    this.leaves = 0;
    this.levels = 1;
    [this.left, this.top] = [0, 0];
    /** @type {TreeNode[]} */
    const open = [];
    /** @type {boolean[]} For every open call, whether it is in the tree. */
    const isNode = [];
    const close = (/** @type {number} */ event) => {
      const node = /** @type {TreeNode} */ (open.pop());
      this.leaves = Math.max(this.leaves, node.firstLeaf + 1);
      Object.assign(node, { ended: event, leaves: this.leaves - node.firstLeaf });
    };
    frames.forEach(({ effect }, event) => {
      if (effect?.kind === "return" && isNode.pop()) close(event);
      if (effect?.kind !== "call") return;
      const { label, novelty } = effect;
      isNode.push(novelty !== null);
      if (novelty === null) return;
      const node = {
        started: event,
        ended: 0,
        depth: open.length,
        firstLeaf: this.leaves,
        leaves: 0,
        label,
        novelty,
        parent: open.at(-1),
      };
      this.nodes.push(node);
      this.levels = Math.max(this.levels, open.push(node));
    });
    while (open.length > 0) close(Infinity);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} played
   * @param {boolean} isWhole Whether to show as many calls as can be told apart, with or without labels.
   * @returns {void}
   */
  paint(canvas, played, isWhole) {
    const [pen, width, height] = [freshPen(canvas), canvas.clientWidth, canvas.clientHeight];
    const leaf = Math.min(64, Math.max(isWhole ? LEAST_LEAF : LETTERED_LEAF, width / this.leaves));
    const level = Math.min(40, Math.max(LEAST_LEVEL, height / this.levels));
    const latest = this.nodes.findLast((node) => node.started < played);
    const current = this.nodes.findLast(
      (node) => node.started < played && played - 1 <= node.ended,
    );
    this.left = following(this.left, Math.round(width / leaf), this.leaves, latest?.firstLeaf ?? 0);
    this.top = following(
      this.top,
      Math.round(height / level),
      this.levels,
      (current ?? latest)?.depth ?? 0,
    );

    // A call stands over the middle of as much of its span as is in sight.
    const place = (/** @type {TreeNode} */ node) => {
      const [from, to] = [node.firstLeaf, node.firstLeaf + node.leaves].map((at) =>
        Math.max(-leaf, Math.min(width + leaf, (at - this.left) * leaf)),
      );
      return { x: (from + to) / 2, y: (node.depth - this.top + 0.5) * level, span: to - from };
    };
    const inSight = this.nodes
      .map((node) => ({ node, ...place(node) }))
      .filter(({ y, span }) => span > 0 && y > 0 && y < height + level);
    for (const { node, x, y } of inSight) {
      if (!node.parent) continue;
      const isOpen = node.started < played && played - 1 <= node.ended;
      Object.assign(pen, {
        strokeStyle: isOpen ? COLOURS.focus : node.started < played ? "#9aa0a8" : "#e8eaed",
        lineWidth: isOpen ? 2.5 : 1,
      });
      pen.beginPath();
      pen.moveTo(place(node.parent).x, y - level);
      pen.lineTo(x, y);
      pen.stroke();
    }
    pen.font = "11px system-ui, sans-serif";
    for (const { node, x, y, span } of inSight) {
      const [side, tall] = [Math.max(1.5, Math.min(34, span - 2)), Math.min(18, level - 3)];
      pen.fillStyle = node.started < played ? NOVELTY_COLOURS[node.novelty] : "#f3f4f6";
      pen.beginPath();
      // A repeat is round, so that it stands out without colour too.
      pen.roundRect(
        x - side / 2,
        y - tall / 2,
        side,
        tall,
        node.novelty === "first" ? 0 : tall / 2,
      );
      pen.fill();
      Object.assign(pen, { strokeStyle: COLOURS.focus, lineWidth: 2.5, fillStyle: COLOURS.ink });
      if (node === current) pen.stroke();
      if (node.started < played && span >= LETTERED_LEAF - 6)
        pen.fillText(node.label, x, y + 1, side - 2);
    }
  }
}
