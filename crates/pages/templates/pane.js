/** So many of a stack's calls, or of a container's items at each end, are listed. */
const [LISTED_CALLS, LISTED_ITEMS, LISTED_CONTAINERS] = [40, 8, 2];

/** One replay on the page: its source, boards, stacks and call tree. */
class Pane {
  /**
   * @param {Replay} replay
   * @param {Element} parent
   * @param {string} heading
   */
  constructor(replay, parent, heading) {
    this.replay = replay;
    this.root = /** @type {HTMLElement} */ (
      /** @type {HTMLTemplateElement} */ (byId("pane")).content.children[0].cloneNode(true)
    );
    parent.append(this.root);
    this.moment = new Moment(replay.frames);
    this.tree = new CallTree(replay.frames);
    this.walls = new Set(replay.board.walls);
    this.rightValues = new Map(
      replay.board.right_values.map(([cell, text]) => [cell, { text, isPlaceholder: false }]),
    );
    /** @type {{theirs?: View, rights?: View}} */
    this.views = {};
    this.lines = (replay.source?.trimEnd().split("\n") ?? []).map((line) =>
      make("li", { style: `--indent: ${Math.min(24, line.search(/[^ ]|$/))}ch` }, line),
    );
    /** @type {Element | undefined} */
    this.markedLine = undefined;

    const { board, frames } = replay;
    this.part("heading").append(heading);
    this.part("ending").append(...prose(replay.ending));
    this.part("ending").classList.add(replay.is_right ? "right" : "wrong");
    this.part("notices").append(
      ...replay.notices.map((notice) => make("p", { class: "notice" }, ...prose(notice))),
    );
    this.tellStory();
    this.part("file").append(replay.file);
    for (const line of this.lines) this.part("source").append(line);
    this.part("their-caption").append(...prose(this.caption()));
    this.part("right-caption").append(`Right answer: ${board.right_answer}`);
    this.part("legend").append(board.legend);
    this.part("recursion").append(...prose(replay.recursion ?? ""));

    const does = (/** @type {string} */ kind) => frames.some(({ effect }) => effect?.kind === kind);
    const needed = {
      heading,
      code: replay.source,
      "call-stack": does("call"),
      containers: does("push") || does("pop"),
      tree: replay.recursion,
      repeats: this.tree.nodes.some(({ novelty }) => novelty !== "first"),
    };
    for (const [name, isNeeded] of Object.entries(needed)) this.part(name).hidden = !isNeeded;
  }

  /** @returns {string} What the left board shows. */
  caption() {
    const { table, frames } = this.replay;
    if (table) return `This run: the values of \`${table}\``;
    if (frames.some(({ is_visit }) => is_visit)) return "This run: visits to each cell";
    return "No visits are drawn: the grader cannot tell which cells this code works on";
  }

  /**
   * Says what the file's report says, and frames every line that it names.
   * @returns {void}
   */
  tellStory() {
    const { pieces, cause, turning_point: wrong, slip, frames } = this.replay;
    this.part("ticks").append(pieceList(pieces));
    const isElsewhere = cause !== null && cause !== wrong?.message;
    this.part("cause").append(...prose(isElsewhere ? `Fix first: ${cause}` : ""));
    if (wrong) {
      this.part("to-wrong").append(
        wrong.is_missing ? "Go to the missing step" : "Go to the wrong step",
      );
      this.part("clue-text").append(...prose(wrong.message));
    }
    if (slip) {
      const deeds = slip.events.map((event) => frames[event].says).join("; ");
      const here = deeds ? `Here it ${deeds}.` : "This run records no value on that line.";
      this.part("to-slip").append(`Go to line ${slip.lines[0]}`);
      this.part("slip-text").append(...prose(`${slip.message.replace(/\.?$/, ".")} ${here}`));
    }
    const words = [cause, wrong?.message, slip?.message.split("`")[0]].join(" ");
    const named = [...words.matchAll(/\bline (\d+)/gi)].map(([, line]) => Number(line));
    for (const line of [...named, ...(slip?.lines ?? [])])
      this.lines[line - 1]?.classList.add("is-named");
    const needed = { ticks: pieces.length > 0, cause: isElsewhere, clue: wrong, slip };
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
    const { frames, recursion, turning_point: wrong } = this.replay;
    const frame = frames[played - 1];
    this.moment = this.moment.after(played);
    const isAtWrongStep = wrong !== null && played - 1 === wrong.event;
    const deed = frame ? `: ${frame.line ? `line ${frame.line} ` : ""}${frame.says}` : "";
    this.part("status").replaceChildren(
      `Event ${figure(played)} of ${figure(frames.length)}`,
      ...prose(deed),
      isAtWrongStep && wrong.is_missing ? ". A step is missing here." : "",
    );
    this.markLine(frame?.line);
    this.listCalls();
    this.listContainers();
    this.paintBoards(isWhole, isAtWrongStep ? wrong : null);
    this.part("did").hidden = !isAtWrongStep || wrong.did.length === 0;
    this.part("should").hidden = !isAtWrongStep || wrong.should.length === 0;
    this.part("legend").hidden = !this.part("should").hidden;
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
    revealLine(this.markedLine);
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
   * @param {TurningPoint | null} step The wrong step, if it is the current event.
   * @returns {void}
   */
  paintBoards(isWhole, step) {
    const { board, frames, turning_point: turn } = this.replay;
    const { played, values, visits, containers, calls, trail } = this.moment;
    const wrong = turn && played > turn.event ? (turn.cell ?? undefined) : undefined;
    const focus = step?.cell ?? this.moment.focus;
    const painter = (/** @type {"theirs" | "rights"} */ name) => {
      const view = viewOf(board, this.canvas(name), this.views[name], focus ?? 0, isWhole);
      this.views[name] = view;
      return new BoardPainter(this.canvas(name), board, this.walls, view);
    };
    const cellsOf = (/** @type {{cell?: number}[]} */ items) =>
      items.flatMap(({ cell }) => cell ?? []);
    const isOver = played === frames.length && board.their_path.length > 0;
    painter("theirs").paint({
      values,
      visits,
      hasTable: this.replay.table !== null,
      waiting: new Set([...cellsOf([...containers.values()].flat()), ...cellsOf(calls)]),
      path: isOver ? board.their_path : trail,
      blocks: [],
      ringed: step?.did ?? [],
      colour: COLOURS.theirs,
      focus,
      wrong,
    });
    // The rings of what a step should do would be lost under the right answer.
    const hasRings = step !== null && step.should.length > 0;
    painter("rights").paint({
      values: this.rightValues,
      hasTable: true,
      visits: new Map(),
      waiting: new Set(),
      path: hasRings ? [] : board.right_path,
      blocks: hasRings ? [] : board.right_blocks,
      ringed: step?.should ?? [],
      colour: COLOURS.right,
      wrong,
    });
  }
}
