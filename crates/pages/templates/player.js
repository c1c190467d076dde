/**
 * Plays some replays side by side, under one set of controls. They end together.
 * @param {HTMLElement} parent
 * @param {{heading: string, replay: Replay}[]} replays
 * @returns {void}
 */
function addPlayer(parent, replays) {
  parent.append(/** @type {HTMLTemplateElement} */ (byId("player")).content);
  const [scrub, whole] = ["scrub", "whole"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const player = /** @type {HTMLElement} */ (parent.querySelector(".player"));
  const panes = replays.map(({ heading, replay }) => new Pane(replay, byId("panes"), heading));
  const last = Math.max(1, ...replays.map(({ replay }) => replay.frames.length));
  const jump = Math.ceil(last / 10);
  scrub.max = String(last);
  speed.value = [...speed.options].find(({ value }) => last <= 60 * Number(value))?.value ?? "4000";

  let position = 0;
  /** Whether nothing has moved the player since the page opened. */
  let isUntouched = true;
  /** @type {number | undefined} */
  let timer;
  const show = (/** @type {number} */ wanted) => {
    position = Math.max(0, Math.min(last, wanted));
    scrub.value = String(Math.floor(position));
    for (const pane of panes)
      pane.show(
        Math.floor((Math.floor(position) * pane.replay.frames.length) / last),
        whole.checked,
      );
  };
  /** @type {number | undefined} */
  let keeping;
  // Browsers refuse to change the address as often as a held key would ask.
  const keep = () => {
    clearTimeout(keeping);
    keeping = setTimeout(() => keepPlace(isUntouched ? {} : { event: scrub.value }), 100);
  };
  const pauseAt = (/** @type {number} */ wanted) => {
    isUntouched = false;
    clearInterval(timer);
    timer = undefined;
    byId("play").textContent = "Play";
    show(Math.floor(wanted));
    keep();
  };
  const toggle = () => {
    if (timer !== undefined) return pauseAt(position);
    pauseAt(position < last ? position : 0);
    byId("play").textContent = "Pause";
    timer = setInterval(
      () => (position < last ? show(position + Number(speed.value) / 20) : pauseAt(last)),
      50,
    );
  };
  const moveBy = (/** @type {number} */ events) => pauseAt(position + events);

  /** @type {[key: string, button: string | null, action: () => void][]} */
  const actions = [
    [" ", "play", toggle],
    ["ArrowRight", "next", () => moveBy(1)],
    ["ArrowLeft", "back", () => moveBy(-1)],
    ["Home", "start", () => pauseAt(0)],
    ["End", "end", () => pauseAt(last)],
    ["PageDown", null, () => pauseAt((isUntouched ? 0 : position) + jump)],
    ["PageUp", null, () => moveBy(-jump)],
  ];
  for (const [, button, action] of actions)
    if (button) byId(button).addEventListener("click", action);
  const goToEvent = (/** @type {Pane} */ pane, /** @type {number} */ event) =>
    pauseAt(Math.ceil(((event + 1) * last) / pane.replay.frames.length));
  const goToWrongStep = (/** @type {Pane} */ pane) => {
    if (pane.replay.turning_point) goToEvent(pane, pane.replay.turning_point.event);
  };
  const goToSlip = (/** @type {Pane} */ pane) => {
    const { slip } = pane.replay;
    if (!slip) return;
    if (slip.events.length > 0) goToEvent(pane, slip.events[0]);
    revealLine(pane.lines[slip.lines[0] - 1]);
  };
  for (const pane of panes) {
    pane.part("to-wrong").addEventListener("click", () => goToWrongStep(pane));
    pane.part("to-slip").addEventListener("click", () => goToSlip(pane));
  }
  speed.addEventListener("input", () => keepPlace({ speed: speed.value }));
  whole.addEventListener("input", () => keepPlace({ whole: whole.checked ? "yes" : "" }));
  scrub.addEventListener("input", () => pauseAt(Number(scrub.value)));
  whole.addEventListener("input", () => show(position));
  // Paper has another width than the screen, and a canvas must be painted for its size.
  window.addEventListener("resize", () => show(position));
  window.matchMedia("print").addEventListener("change", () => show(position));

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const { top, bottom } = player.getBoundingClientRect();
    const isInSight = top < window.innerHeight && bottom > 0;
    const isAtCentre = top < window.innerHeight / 2 && bottom > window.innerHeight / 2;
    // A presenter's clicker sends Page Down and Page Up. It starts the player from the beginning,
    // goes through the run, and then scrolls the page again.
    const isClicker = key === "PageDown" || key === "PageUp";
    const hasMore =
      key === "PageDown" ? isUntouched || position < last : !isUntouched && position > 0;
    const isArrow = key === "ArrowLeft" || key === "ArrowRight";
    const isOurs = isClicker
      ? isAtCentre && hasMore
      : isInSight && (isArrow || player.contains(document.activeElement));
    const isControls =
      target === speed ||
      (key === " " && target instanceof Element && target.matches("#whole, button"));
    const action = actions.find(([known]) => known === key)?.[2];
    if (key === "Escape" && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    if (!isOurs || isControls || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (isClicker && (top < 0 || bottom > window.innerHeight)) player.scrollIntoView();
    action();
  });

  const kept = place();
  whole.checked = "whole" in kept;
  if ([...speed.options].some(({ value }) => value === kept.speed)) speed.value = kept.speed;
  if (/^\d+$/.test(kept.event ?? "")) return pauseAt(Number(kept.event));

  // It opens where there is most to see: on a mistake, or else on the finished run.
  const withWrongStep = panes.find(({ replay }) => replay.turning_point);
  const withSlip = panes.find(({ replay }) => replay.slip);
  pauseAt(last);
  if (withWrongStep) goToWrongStep(withWrongStep);
  else if (withSlip) goToSlip(withSlip);
  isUntouched = true;
}
