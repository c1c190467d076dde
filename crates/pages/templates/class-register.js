/**
 * @typedef {object} RegisterRow
 * @property {ClassStudent} student
 * @property {Element} element
 * @property {string[]} mistakes
 * @property {string} words What a search looks in.
 * @property {(string | number | null)[]} values One for each column, to sort by.
 */

/** The table of every student. The address says how it is searched and sorted. */
class Register {
  /** @param {ClassReport} report */
  constructor(report) {
    this.report = report;
    this.search = /** @type {HTMLInputElement} */ (byId("search"));
    this.rows = report.students.map((student) => this.row(student));
    /** The rows that fit the search, in their order. */
    this.shown = this.rows;
    this.names = [
      "student",
      "name",
      ...report.exercises.map(({ name }) => name),
      "total",
      "late",
      "mistakes",
    ];
    this.headings = this.names.map((name, column) => {
      const isFigure = column >= 2 && column < this.names.length - 2;
      const sort = () => goTo({ sort: place().sort === name ? `-${name}` : name });
      const label = name === "total" ? `total of ${figure(report.outOf)}` : name;
      return make("th", isFigure ? { class: "figure" } : {}, linkButton(label, sort));
    });
    byId("register-head").append(...this.headings);
    this.search.addEventListener("input", () => goTo({ search: this.search.value, mistake: "" }));
    byId("everyone").addEventListener("click", () => {
      goTo({ mistake: "" });
      this.search.focus();
    });
  }

  /**
   * @param {ClassStudent} student
   * @returns {RegisterRow}
   */
  row(student) {
    const { key, name, marks, total } = student;
    const files = marks.flatMap(
      (mark) => this.report.files[mark.ifSwapped ?? mark.file ?? -1] ?? [],
    );
    const mistakes = [
      ...new Set(files.flatMap(({ report }) => report.mistakes.map(({ id }) => id))),
    ];
    const { late, minutesLate } = marks.reduce((most, mark) =>
      mark.minutesLate > most.minutesLate ? mark : most,
    );
    const element = make(
      "tr",
      {},
      make(
        "td",
        { class: "short" },
        linkButton(key, () => goTo({ student: key }, true)),
      ),
      make("td", {}, name),
      ...marks.map((mark) =>
        make("td", { class: mark.score === null ? "figure lost" : "figure" }, scoreText(mark)),
      ),
      make("td", { class: "figure" }, total ?? ""),
      make("td", { class: "short" }, late),
      make("td", {}, mistakes.join(", ")),
    );
    const words = [key, name, late && "late", ...marks.map(({ status }) => status), ...mistakes];
    const scores = [...marks.map(({ score }) => score), total === null ? null : Number(total)];
    return {
      student,
      element,
      mistakes,
      words: Register.plain(words.join(" ")),
      values: [key, name, ...scores, minutesLate, mistakes.join() || null],
    };
  }

  /**
   * Without capitals and accents.
   * @param {string} text
   * @returns {string}
   */
  static plain(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  }

  /** @returns {void} */
  followAddress() {
    const { search = "", sort = "", mistake } = place();
    const wanted = Register.plain(search).split(/\s+/);
    const shown = this.rows.filter(({ words, mistakes }) =>
      mistake ? mistakes.includes(mistake) : wanted.every((word) => words.includes(word)),
    );
    this.sort(shown, this.names.indexOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1);
    // Rows that are put in again lose the focus.
    const body = byId("register-body");
    if (shown.length !== body.childElementCount || shown.some((row, at) => row !== this.shown[at]))
      body.replaceChildren(...shown.map(({ element }) => element));
    this.shown = shown;
    if (this.search.value !== search) this.search.value = search;
    const made = mistake ? ` made the mistake ${mistake}.` : "";
    byId("found").textContent =
      `${figure(shown.length)} of ${figure(this.rows.length)} students${made}`;
    byId("everyone").hidden = !mistake;
  }

  /**
   * Blanks come last, in either direction.
   * @param {RegisterRow[]} rows
   * @param {number} column It is -1 if they are not sorted.
   * @param {number} sign
   * @returns {void}
   */
  sort(rows, column, sign) {
    for (const heading of this.headings) heading.removeAttribute("aria-sort");
    if (column < 0) return;
    this.headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const { compare } = new Intl.Collator("en", { numeric: true });
    rows.sort((one, other) => {
      const [first, second] = [one.values[column], other.values[column]];
      if (first === null || second === null)
        return Number(first === null) - Number(second === null);
      return (
        sign * (typeof first === "number" ? first - Number(second) : compare(first, String(second)))
      );
    });
  }
}

/**
 * @param {string} mistake
 * @returns {void}
 */
function showWhoMade(mistake) {
  goTo({ mistake, search: "", student: "", exercise: "", list: "" }, true);
  byId("students").scrollIntoView();
  byId("register-body").querySelector("button")?.focus({ preventScroll: true });
}
