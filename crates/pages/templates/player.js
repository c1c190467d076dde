/**
 * Plays some replays side by side, under one set of controls. They end together.
 * @param {HTMLElement} place
 * @param {{heading: string, replay: Replay}[]} replays
 * @returns {void}
 */
function addPlayer(place, replays) {
  place.append(/** @type {HTMLTemplateElement} */ (byId("player")).content);
  const [scrub, whole] = ["scrub", "whole"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const player = /** @type {HTMLElement} */ (place.querySelector(".player"));
  const panes = replays.map(({ heading, replay }) => new Pane(replay, byId("panes"), heading));
  const last = Math.max(1, ...replays.map(({ replay }) => replay.frames.length));
  scrub.max = String(last);
  speed.value = [...speed.options].find(({ value }) => last <= 60 * Number(value))?.value ?? "4000";

  let position = 0;
  /** @type {number | undefined} */
  let timer;
  const show = (/** @type {number} */ wanted) => {
    position = Math.max(0, Math.min(last, wanted));
    scrub.value = String(Math.floor(position));
    for (const pane of panes) pane.show(Math.floor((Math.floor(position) * pane.replay.frames.length) / last), whole.checked);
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
  const moveBy = (/** @type {number} */ steps) => pauseAt(position + steps);

  /** @type {[key: string, button: string | null, action: () => void][]} */
  const actions = [
    [" ", "play", toggle],
    ["ArrowRight", "step", () => moveBy(1)],
    ["ArrowLeft", "back", () => moveBy(-1)],
    ["Home", "start", () => pauseAt(0)],
    ["End", "end", () => pauseAt(last)],
    ["PageDown", null, () => moveBy(Math.ceil(last / 10))],
    ["PageUp", null, () => moveBy(-Math.ceil(last / 10))],
  ];
  for (const [, button, action] of actions) if (button) byId(button).addEventListener("click", action);
  const goToEvent = (/** @type {Pane} */ pane, /** @type {number | undefined} */ event) =>
    pauseAt(event === undefined ? last : Math.ceil(((event + 1) * last) / pane.replay.frames.length));
  const goToSlip = (/** @type {Pane} */ pane) => {
    const { slip, turning_point: wrong } = pane.replay;
    goToEvent(pane, slip?.event ?? wrong?.event);
    if (slip) pane.scrollTo(pane.lines[slip.line - 1]);
  };
  for (const pane of panes) {
    pane.part("to-wrong").addEventListener("click", () => goToEvent(pane, pane.replay.turning_point?.event));
    pane.part("to-slip").addEventListener("click", () => goToSlip(pane));
  }
  scrub.addEventListener("input", () => pauseAt(Number(scrub.value)));
  whole.addEventListener("input", () => show(position));
  window.addEventListener("resize", () => show(position));

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const { top, bottom } = player.getBoundingClientRect();
    const isInSight = top < window.innerHeight && bottom > 0;
    const hasFocus = player.contains(document.activeElement);
    // A presenter's clicker sends Page Down and Page Up, and must be able to get past the player.
    const isSpent = (key === "PageDown" && position === last) || (key === "PageUp" && position === 0);
    const isOurs = isInSight && !isSpent && (hasFocus || key === "ArrowLeft" || key === "ArrowRight");
    const isControls = target === speed || (key === " " && target instanceof Element && target.matches("#whole, .to-wrong, .to-slip"));
    const action = actions.find(([known]) => known === key)?.[2];
    if (key === "Escape" && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!isOurs || isControls || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  show(0);
  for (const pane of panes) if (pane.replay.slip) goToSlip(pane);
}
