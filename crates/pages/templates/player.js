/**
 * Adds one replay's board, depth chart and stills to the page.
 * @param {Replay} replay
 * @param {Element} pane
 * @param {number} deepest The top of the depth chart, in bytes.
 * @returns {(position: number) => void} Shows the run after so many calls.
 */
function fillPane(replay, pane, deepest) {
  const { events, calls } = replay;
  const newCanvas = (/** @type {string} */ label) =>
    /** @type {HTMLCanvasElement} */ (make("canvas", { role: "img", "aria-label": label }));
  const board = newCanvas("The grid, with each cell's visits");
  const status = make("p", { class: "status" });
  const cursor = make("line", { y1: 0, y2: deepest });
  const outline = events.map(([, , depth], index) => `V${deepest - depth}H${index + 1}`).join("");
  const viewBox = `0 0 ${Math.max(1, events.length)} ${deepest}`;
  const stills = [0.1, 0.3, 0.6, 1].map((share) => {
    const [still, shown] = [newCanvas("The grid, part of the way through"), Math.ceil(events.length * share)];
    drawBoard(still, replay, shown, cellSize(replay, Math.min(250, pane.clientWidth / 4 - 10), 170));
    return make("figure", {}, still, make("figcaption", {}, `After ${figure(shown)}`));
  });
  pane.append(
    make("h3", {}, replay.file),
    make("p", {}, replay.ending),
    ...replay.notices.map((notice) => make("p", { class: "notice" }, notice)),
    status,
    make("div", { class: "board scroll" }, board),
    make(
      "figure",
      {},
      make("figcaption", {}, `Stack depth (0 to ${figure(deepest)} bytes), over ${figure(events.length)} calls`),
      make("svg", { class: "depth", viewBox, preserveAspectRatio: "none" }, make("path", { d: `M0 ${deepest}${outline}V${deepest}` }), cursor),
    ),
    make("p", { class: "aside" }, "The same run in four stills, by calls made"),
    make("div", { class: "stills" }, ...stills),
  );

  return (position) => {
    const shown = Math.min(position, events.length);
    const fitting = cellSize(replay, pane.clientWidth, Math.max(300, window.innerHeight - 400));
    // A board of modest size keeps its counts legible, and scrolls if it must.
    drawBoard(board, replay, shown, replay.labels.length <= 3600 ? Math.max(fitting, LEAST_LETTERED) : fitting);
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(shown));
    status.textContent = `Call ${figure(shown)} of ${figure(events.length)}`;
    if (shown > 0) {
      const [call, cell, depth] = events[shown - 1];
      status.append(`: ${calls[call]}${cell === null ? " is off the grid" : ""}, stack ${figure(depth)} bytes`);
    }
  };
}

/**
 * Plays some replays side by side, under one set of controls.
 * @param {Element} place
 * @param {Replay[]} replays
 * @returns {void}
 */
function addPlayer(place, replays) {
  place.append(/** @type {HTMLTemplateElement} */ (byId("player")).content);
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const last = Math.max(...replays.map(({ events }) => events.length));
  // One scale for all, and never so small that a shallow stack looks deep.
  const deepest = replays.flatMap(({ events }) => events).reduce((most, [, , depth]) => Math.max(most, depth), 2048);
  const panes = replays.map(() => byId("panes").appendChild(make("section", {})));
  const painters = replays.map((replay, index) => fillPane(replay, panes[index], deepest));
  scrub.max = String(last);
  speed.value = [...speed.options].find(({ value }) => last <= 30 * Number(value))?.value ?? "4000";

  let position = 0;
  /** @type {number | undefined} */
  let timer;
  const show = (/** @type {number} */ wanted) => {
    position = Math.max(0, Math.min(last, wanted));
    scrub.value = String(Math.floor(position));
    for (const paint of painters) paint(Math.floor(position));
  };
  const pauseAt = (/** @type {number} */ wanted) => {
    clearInterval(timer);
    timer = undefined;
    byId("play").textContent = "Play";
    show(Math.floor(wanted));
  };
  const toggle = () => {
    if (timer !== undefined) return pauseAt(position);
    show(position < last ? position : 0);
    byId("play").textContent = "Pause";
    timer = setInterval(() => (position < last ? show(position + Number(speed.value) / 20) : pauseAt(last)), 50);
  };

  /** @type {[key: string, button: string | null, action: () => void][]} */
  const actions = [
    [" ", "play", toggle],
    ["ArrowRight", "step", () => pauseAt(position + 1)],
    ["ArrowLeft", "back", () => pauseAt(position - 1)],
    ["Home", "start", () => pauseAt(0)],
    ["End", "end", () => pauseAt(last)],
    ["PageDown", null, () => pauseAt(position + Math.ceil(last / 10))],
    ["PageUp", null, () => pauseAt(position - Math.ceil(last / 10))],
  ];
  for (const [, button, action] of actions) if (button) byId(button).addEventListener("click", action);
  scrub.addEventListener("input", () => pauseAt(Number(scrub.value)));
  window.addEventListener("resize", () => show(position));
  document.addEventListener("keydown", (event) => {
    // While the player is out of sight, these keys scroll the page as usual.
    const { top, bottom } = place.getBoundingClientRect();
    const isOurs = top < window.innerHeight && bottom > 0 && event.target !== speed;
    const action = actions.find(([key]) => key === event.key)?.[2];
    if (!isOurs || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  show(0);
}
