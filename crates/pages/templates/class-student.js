/** @typedef {{student: ClassStudent, exercise?: number}} Stop One place that Next goes to. */

/** The view of one student. The address says who, in which exercise, and from which list. */
class StudentView {
  /**
   * @param {ClassReport} report
   * @param {(list: string | undefined) => Stop[]} stopsOf
   */
  constructor(report, stopsOf) {
    this.report = report;
    this.stopsOf = stopsOf;
    this.dialog = /** @type {HTMLDialogElement} */ (byId("student"));
    /** @type {Stop[]} */
    this.stops = [];
    this.at = 0;
    this.tabs = report.exercises.map(({ name }) => {
      const tab = make("button", {});
      tab.addEventListener("click", () => goTo({ exercise: name }));
      return /** @type {HTMLElement} */ (tab);
    });
    byId("tabs").append(...this.tabs);
    byId("previous").addEventListener("click", () => this.moveBy(-1));
    byId("next").addEventListener("click", () => this.moveBy(1));
    byId("print").addEventListener("click", () => window.print());
    byId("close").addEventListener("click", () => this.dialog.close());
    this.dialog.addEventListener("close", () => this.whenClosed());
    this.dialog.addEventListener("keydown", (event) => this.press(event));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    // Browsers refuse to change the address as often as a held key would ask.
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "ArrowRight" || event.key === "n") this.moveBy(1);
    else if (event.key === "ArrowLeft" || event.key === "p") this.moveBy(-1);
    else this.tabs[Number(event.key) - 1]?.click();
  }

  /**
   * It adds nothing to the history, so that Back returns to the list.
   * @param {number} step
   * @returns {void}
   */
  moveBy(step) {
    const stop = this.stops[this.at + step];
    if (stop) goTo(addressOf(this.report, stop));
  }

  /**
   * The focus goes back to the list, at the student who was seen last.
   * @returns {void}
   */
  whenClosed() {
    const { student, list } = place();
    if (this.dialog.open || student === undefined) return;
    goTo({ student: "", exercise: "", list: "" }, true);
    const section = document.getElementById(list?.split(":")[0] ?? "students");
    const links = [...(section?.querySelectorAll("button") ?? [])];
    links.find((link) => link.textContent === student)?.focus();
  }

  /**
   * After a rerun, the open student may have left the list. Next then goes on from where they were.
   * @param {Stop} open
   * @returns {void}
   */
  findAmongStops(open) {
    const { students } = this.report;
    this.stops = [...this.stopsOf(place().list)];
    const isTheirs = (/** @type {Stop} */ stop) => stop.student === open.student;
    this.at = this.stops.findIndex((stop) => isTheirs(stop) && stop.exercise === open.exercise);
    if (this.at < 0) this.at = this.stops.findIndex(isTheirs);
    if (this.at >= 0) return;
    const before = new Set(students.slice(0, students.indexOf(open.student)));
    this.at = this.stops.filter(({ student }) => before.has(student)).length;
    this.stops.splice(this.at, 0, open);
  }

  /** @returns {void} */
  followAddress() {
    const { students, exercises, files } = this.report;
    const kept = place();
    const student = students.find(({ key }) => key === kept.student);
    if (!student) return this.dialog.close();
    const { key, name, comments, marks } = student;
    let exercise = exercises.findIndex(({ name }) => name === kept.exercise);
    if (exercise < 0)
      exercise = Math.max(
        0,
        marks.findIndex(({ status }) => status !== "passed"),
      );
    this.findAmongStops({ student, exercise });

    byId("student-name").textContent = key === name ? key : `${name} (${key})`;
    byId("position").textContent = `${figure(this.at + 1)} of ${figure(this.stops.length)}`;
    // A button that is really disabled loses the focus.
    byId("previous").ariaDisabled = String(this.at === 0);
    byId("next").ariaDisabled = String(this.at === this.stops.length - 1);
    const views = marks.map((mark, at) => markView(exercises[at], mark, files, showWhoMade));
    for (const [at, tab] of this.tabs.entries()) {
      tab.textContent = `${exercises[at].name}: ${scoreText(marks[at])}`;
      tab.ariaPressed = String(at === exercise);
      views[at].classList.toggle("is-open", at === exercise);
    }
    const said = comments.map((comment) =>
      make("p", { class: "comment" }, make("b", {}, "They wrote: "), comment),
    );
    views[exercise].querySelector("h2")?.after(...said);
    byId("student-marks").replaceChildren(...views);
    if (!this.dialog.open) this.dialog.showModal();
    if (!this.dialog.contains(document.activeElement)) byId("next").focus();
    revealLine(views[exercise].querySelector(".clue") ?? undefined);
  }
}

/**
 * @param {ClassReport} report
 * @param {Stop} stop
 * @returns {Record<string, string>} A stop with no exercise keeps the one that was chosen.
 */
function addressOf({ exercises }, { student, exercise }) {
  return exercise === undefined
    ? { student: student.key }
    : { student: student.key, exercise: exercises[exercise].name };
}
