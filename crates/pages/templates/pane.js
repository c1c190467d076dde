/** So many of a stack's calls, or of a container's items at each end, are listed. */
const [LISTED_CALLS, LISTED_ITEMS, LISTED_CONTAINERS] = [40, 8, 2];
const FAULT_BUTTONS = {
  wrong: "Go to the first wrong event",
  missing: "Go to where an event is missing",
  later: "Go to the finished table",
};

/**
 * @param {string} text
 * @returns {Child[]} With what stands between backticks as code.
 */
function prose(text) {
  return text.split("`").map((part, at) => (at % 2 === 1 ? make("code", {}, part) : part));
}

/**
 * @param {string} clue
 * @returns {string} With a capital letter and a full stop.
 */
function sentence(clue) {
  return `${clue.charAt(0).toUpperCase()}${clue.slice(1)}.`;
}

/** One replay on the page: its source, boards, stacks and call tree. */
class Pane {
  /**
   * @param {Replay} replay
   * @param {Element} place
   * @param {string} heading
   */
  constructor(replay, place, heading) {
    this.replay = replay;
    this.root = /** @type {HTMLElement} */ (
      /** @type {HTMLTemplateElement} */ (byId("pane")).content.children[0].cloneNode(true)
    );
    place.append(this.root);
    this.moment = new Moment(replay.frames);
    this.tree = new CallTree(replay.frames);
    this.walls = new Set(replay.board.walls);
    this.rightValues = new Map(
      replay.board.right_values.map(([cell, text]) => [cell, { text, isPlaceholder: false }]),
    );
    /** @type {View | undefined} */
    this.view = undefined;
    this.lines = (replay.source?.trimEnd().split("\n") ?? []).map((line) =>
      make("li", { style: `--indent: ${Math.min(24, line.search(/[^ ]|$/))}ch` }, line),
    );
    /** @type {Element | undefined} */
    this.markedLine = undefined;

    const { board, frames, turning_point: wrong, slip } = replay;
    this.part("heading").append(heading);
    this.part("ending").append(...prose(replay.ending));
    this.part("ending").classList.add(replay.is_right ? "right" : "wrong");
    this.part("notices").append(
      ...replay.notices.map((notice) => make("p", { class: "notice" }, ...prose(notice))),
    );
    this.part("to-wrong").append(wrong ? FAULT_BUTTONS[wrong.fault] : "");
    this.part("clue-text").append(...prose(wrong ? sentence(wrong.message) : ""));
    if (slip) {
      this.part("to-slip").append(`Go to line ${slip.line}`);
      this.part("slip-text").append(...prose(sentence(slip.message)));
      this.lines[slip.line - 1]?.classList.add("has-slip");
    }
    this.part("file").append(replay.file);
    for (const line of this.lines) this.part("source").append(line);
    this.part("their-caption").append(
      ...prose(
        replay.table
          ? `This run: the values of \`${replay.table}\``
          : "This run: visits to each cell",
      ),
    );
    this.part("right-caption").append(`Right answer: ${board.right_answer}`);
    this.part("legend").append(board.legend);
    this.part("recursion").append(...prose(replay.recursion ?? ""));

    const does = (/** @type {string} */ kind) => frames.some(({ effect }) => effect?.kind === kind);
    const needed = {
      heading,
      slip,
      clue: wrong,
      code: replay.source,
      "call-stack": does("call"),
      containers: does("push") || does("pop"),
      tree: replay.recursion,
    };
    for (const [name, isNeeded] of Object.entries(needed)) this.part(name).hidden = !isNeeded;
  }

  /**
   * @param {string} name
   * @returns {HTMLElement}
   */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.${name}`));
  }

  /**
   * @param {string} name
   * @returns {HTMLCanvasElement}
   */
  canvas(name) {
    return /** @type {HTMLCanvasElement} */ (this.part(name).querySelector("canvas"));
  }

  /**
   * @param {number} played
   * @param {boolean} isWhole Whether to zoom out.
   * @returns {void}
   */
  show(played, isWhole) {
    const { frames, recursion } = this.replay;
    const frame = frames[played - 1];
    this.moment = this.moment.after(played);
    const deed = frame ? `: ${frame.line ? `line ${frame.line} ` : ""}${frame.says}` : "";
    this.part("status").replaceChildren(
      `Event ${figure(played)} of ${figure(frames.length)}`,
      ...prose(deed),
    );
    this.markLine(frame?.line);
    this.listCalls();
    this.listContainers();
    this.paintBoards(isWhole);
    // At the end there is no current call to follow, so all of the tree is shown.
    if (recursion)
      this.tree.paint(this.canvas("tree"), played, isWhole || played === frames.length);
  }

  /**
   * @param {number | undefined} number
   * @returns {void}
   */
  markLine(number) {
    this.markedLine?.removeAttribute("aria-current");
    this.markedLine = this.lines[(number ?? 0) - 1];
    if (!this.markedLine) return;
    this.markedLine.setAttribute("aria-current", "step");
    this.scrollTo(this.markedLine);
  }

  /**
   * @param {Element | undefined} sourceLine
   * @returns {void}
   */
  scrollTo(sourceLine) {
    if (!sourceLine) return;
    // Not `scrollIntoView`, which would move the whole page too.
    const [box, line] = [
      this.part("source").getBoundingClientRect(),
      sourceLine.getBoundingClientRect(),
    ];
    if (line.top < box.top + line.height || line.bottom > box.bottom - line.height) {
      this.part("source").scrollTop += line.top - box.top - box.height / 2;
    }
  }

  /** @returns {void} */
  listCalls() {
    const { calls } = this.moment;
    const rows = calls
      .slice(-LISTED_CALLS)
      .reverse()
      .map(({ call, line }) =>
        make("li", {}, call, make("span", {}, line ? ` from line ${line}` : "")),
      );
    if (calls.length > LISTED_CALLS)
      rows.push(make("li", {}, `and ${figure(calls.length - LISTED_CALLS)} more`));
    this.part("depth").textContent = `${figure(calls.length)} deep`;
    this.part("calls").replaceChildren(...rows);
  }

  /** @returns {void} */
  listContainers() {
    // Those that hold something come first.
    const containers = [...this.moment.containers].sort(
      ([, one], [, other]) => Number(one.length === 0) - Number(other.length === 0),
    );
    const boxes = containers.slice(0, LISTED_CONTAINERS).map(([name, items]) => {
      const chips = (/** @type {Item[]} */ some) => some.map(({ text }) => make("li", {}, text));
      const between = items.length - 2 * LISTED_ITEMS;
      const listed =
        between <= 1
          ? chips(items)
          : [
              ...chips(items.slice(0, LISTED_ITEMS)),
              make("li", { class: "gap" }, `${figure(between)} more`),
              ...chips(items.slice(-LISTED_ITEMS)),
            ];
      const caption = make(
        "figcaption",
        {},
        make("code", {}, name),
        ` holds ${figure(items.length)}, from front to back`,
      );
      return make("figure", {}, caption, make("ol", {}, ...listed));
    });
    this.part("containers").replaceChildren(...boxes);
  }

  /**
   * @param {boolean} isWhole
   * @returns {void}
   */
  paintBoards(isWhole) {
    const { board, frames, turning_point: turn } = this.replay;
    const { played, values, visits, containers, calls, focus } = this.moment;
    const wrong = turn && played > turn.event ? (turn.cell ?? undefined) : undefined;
    const followed = (played - 1 === turn?.event ? wrong : undefined) ?? focus ?? 0;
    const view = (this.view = viewOf(board, this.canvas("theirs"), this.view, followed, isWhole));
    const cellsOf = (/** @type {{cell?: number}[]} */ items) =>
      items.flatMap(({ cell }) => cell ?? []);
    const waiting = new Set([...cellsOf([...containers.values()].flat()), ...cellsOf(calls)]);
    const path = played === frames.length ? board.their_path : [];
    new BoardPainter(this.canvas("theirs"), board, this.walls, view).paint({
      values,
      visits,
      hasTable: this.replay.table !== null,
      waiting,
      path,
      blocks: [],
      colour: COLOURS.theirs,
      focus,
      wrong,
    });
    new BoardPainter(this.canvas("rights"), board, this.walls, view).paint({
      values: this.rightValues,
      hasTable: true,
      visits: new Map(),
      waiting: new Set(),
      path: board.right_path,
      blocks: board.right_blocks,
      colour: COLOURS.right,
      wrong,
    });
  }
}
