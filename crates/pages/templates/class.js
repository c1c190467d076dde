/**
 * @typedef {{key: string, name: string, comments: string[], marks: ClassMark[]}} ClassStudent One mark for each exercise.
 * @typedef {object} ClassReport
 * @property {string} summary
 * @property {string[]} warnings
 * @property {ClassExercise[]} exercises
 * @property {ClassStudent[]} students
 * @property {GradedFile[]} files
 * @property {string[][]} moved
 * @property {string[][]} leftOut
 * @property {[string, string[]][]} identical An exercise, and the keys of students with the same file.
 * @typedef {{title: string, about: string, headings: string[], rows: Child[][]}} ClassList
 */

/**
 * @param {ClassExercise} exercise
 * @returns {Element}
 */
function histogram({ name, summary, tenths }) {
  const [width, floor, tallest] = [54, 160, Math.max(1, ...tenths)];
  const bars = tenths.flatMap((students, tenth) => {
    const [x, height] = [tenth * width + width / 2, (135 * students) / tallest];
    return [
      make("rect", { class: "bar", x: x - 22, y: floor - height, width: 44, height }),
      make(
        "text",
        { x, y: floor - height - 6, "text-anchor": "middle" },
        students > 0 ? figure(students) : "",
      ),
      make(
        "text",
        { x, y: floor + 20, "text-anchor": "middle" },
        tenth < 10 ? `${10 * tenth}+` : "100",
      ),
    ];
  });
  const chart = make(
    "svg",
    { viewBox: "0 0 600 210", role: "img", "aria-label": `Students by mark in ${name}` },
    make("line", { class: "rule", x1: 0, x2: 600, y1: floor, y2: floor }),
    ...bars,
    make(
      "text",
      { x: 300, y: floor + 44, "text-anchor": "middle" },
      "students, by mark in percent",
    ),
  );
  return make("figure", {}, make("h3", {}, name), make("figcaption", {}, summary), chart);
}

/** The table of every student, which can be searched and sorted, and the view of one of them. */
class Register {
  /** @param {ClassReport} report */
  constructor(report) {
    this.report = report;
    this.search = /** @type {HTMLInputElement} */ (byId("search"));
    this.dialog = /** @type {HTMLDialogElement} */ (byId("student"));
    this.rows = report.students.map((student) => this.row(student));
    /** The students that Previous and Next go through, and the place of the one who is open. */
    this.tour = { students: report.students, at: 0 };

    const headings = [
      "student",
      "name",
      ...report.exercises.map(({ name }) => name),
      "total",
      "late",
      "mistakes",
    ];
    this.headings = headings.map((heading, column) => {
      const isFigure = column >= 2 && column < headings.length - 2;
      return make(
        "th",
        isFigure ? { class: "figure" } : {},
        linkButton(heading, () => this.sort(column)),
      );
    });
    byId("students")
      .querySelector("thead")
      ?.append(make("tr", {}, ...this.headings));
    byId("students")
      .querySelector("tbody")
      ?.append(...this.rows.map(({ element }) => element));
    this.search.addEventListener("input", () => this.filter());
    byId("previous").addEventListener("click", () =>
      this.open(this.tour.students, this.tour.at - 1),
    );
    byId("next").addEventListener("click", () => this.open(this.tour.students, this.tour.at + 1));
    byId("print").addEventListener("click", () => window.print());
    byId("close").addEventListener("click", () => this.close());
    this.dialog.addEventListener("close", () => this.dialog.open || this.close());
    window.addEventListener("popstate", () => this.followAddress());
    this.filter();
  }

  /**
   * @param {ClassMark} mark
   * @returns {GradedFile | undefined}
   */
  fileOf(mark) {
    return mark.file === null ? undefined : this.report.files[mark.file];
  }

  /**
   * @param {ClassStudent} student
   * @returns {{student: ClassStudent, element: Element, words: string, values: (string | number)[]}}
   */
  row(student) {
    const { key, name, marks } = student;
    const mistakes = [
      ...new Set(marks.flatMap((mark) => mistakesIn(this.fileOf(mark)).map(({ id }) => id))),
    ];
    const { late, minutesLate } = marks.reduce((most, mark) =>
      mark.minutesLate > most.minutesLate ? mark : most,
    );
    const isWhole = marks.every(({ score }) => score !== null);
    const total = isWhole ? marks.reduce((sum, { score }) => sum + (score ?? 0), 0) : null;
    const open = () => {
      const shown = this.rows
        .filter(({ element }) => !element.hasAttribute("hidden"))
        .map((row) => row.student);
      this.open(shown, shown.indexOf(student));
    };
    const element = make(
      "tr",
      {},
      make("td", { class: "short" }, linkButton(key, open)),
      make("td", {}, name),
      ...marks.map(({ score, status }) =>
        score === null
          ? make("td", { class: "figure lost" }, status)
          : make("td", { class: "figure" }, figure(score)),
      ),
      make("td", { class: "figure" }, total === null ? "" : figure(total)),
      make("td", { class: "short" }, late),
      make("td", {}, mistakes.join(", ")),
    );
    const words = [
      key,
      name,
      late && "late",
      ...marks.map(({ status }) => status),
      ...mistakes,
    ].join(" ");
    const scores = [...marks.map(({ score }) => score), total].map((score) => score ?? -1);
    return {
      student,
      element,
      words: Register.plain(words),
      values: [key, name, ...scores, minutesLate, mistakes.join()],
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

  /**
   * @param {(student: ClassStudent) => boolean} [isChosen] In place of the search.
   * @returns {void}
   */
  filter(isChosen) {
    const wanted = Register.plain(this.search.value).split(/\s+/);
    let shown = 0;
    for (const { student, element, words } of this.rows) {
      const fits = isChosen ? isChosen(student) : wanted.every((word) => words.includes(word));
      element.toggleAttribute("hidden", !fits);
      shown += Number(fits);
    }
    byId("found").textContent = `${figure(shown)} of ${figure(this.rows.length)} students`;
  }

  /**
   * @param {number} column
   * @returns {void}
   */
  sort(column) {
    const sign = this.headings[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const heading of this.headings) heading.removeAttribute("aria-sort");
    this.headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const { compare } = new Intl.Collator("en", { numeric: true });
    this.rows.sort((one, other) => {
      const [first, second] = [one.values[column], other.values[column]];
      return (
        sign * (typeof first === "number" ? first - Number(second) : compare(first, String(second)))
      );
    });
    byId("students")
      .querySelector("tbody")
      ?.replaceChildren(...this.rows.map(({ element }) => element));
  }

  /**
   * Shows the students who made a mistake in one exercise.
   * @param {number} exercise
   * @param {string} mistake
   * @returns {void}
   */
  follow(exercise, mistake) {
    this.close();
    this.search.value = mistake;
    this.filter(({ marks }) =>
      mistakesIn(this.fileOf(marks[exercise])).some(({ id }) => id === mistake),
    );
    byId("found").append(` made it in ${this.report.exercises[exercise].name}`);
    byId("students").scrollIntoView();
  }

  /**
   * The student whom the address names, as in `#student=mquill`, or -1.
   * @returns {number}
   */
  addressed() {
    const key = new URLSearchParams(location.hash.slice(1)).get("student");
    return this.report.students.findIndex((student) => student.key === key);
  }

  /**
   * After a reload, or Back or Forward.
   * @returns {void}
   */
  followAddress() {
    const at = this.addressed();
    if (at < 0) return this.dialog.close();
    const inTour = this.tour.students.indexOf(this.report.students[at]);
    if (inTour < 0) this.show(this.report.students, at);
    else this.show(this.tour.students, inTour);
  }

  /** @returns {void} */
  close() {
    if (this.addressed() >= 0) history.pushState(null, "", location.href.split("#")[0]);
    this.dialog.close();
  }

  /**
   * Previous and Next add nothing to the history, so that Back returns to the list.
   * @param {ClassStudent[]} students
   * @param {number} at
   * @param {number} [first] The exercise to scroll to.
   * @returns {void}
   */
  open(students, at, first = 0) {
    const address = `#${new URLSearchParams({ student: students[at].key })}`;
    if (this.dialog.open) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.show(students, at, first);
  }

  /**
   * @param {ClassStudent[]} students
   * @param {number} at
   * @param {number} [first]
   * @returns {void}
   */
  show(students, at, first = 0) {
    this.tour = { students, at };
    const { key, name, comments, marks } = students[at];
    byId("student-name").textContent = key === name ? key : `${name} (${key})`;
    byId("previous").toggleAttribute("disabled", at === 0);
    byId("next").toggleAttribute("disabled", at === students.length - 1);
    const views = marks.map((mark, exercise) =>
      markView(this.report.exercises[exercise], mark, this.fileOf(mark), (id) =>
        this.follow(exercise, id),
      ),
    );
    const said = comments.map((comment) =>
      make("p", { class: "comment" }, make("b", {}, "They wrote: "), comment),
    );
    byId("student-marks").replaceChildren(...said, ...views);
    if (!this.dialog.open) this.dialog.showModal();
    this.dialog.scrollTop = 0;
    if (first > 0) views[first].scrollIntoView();
  }
}

/**
 * A row for each mark that there is something to say about.
 * @param {Register} register
 * @param {(mark: ClassMark) => Child[] | false} cells
 * @returns {Child[][]}
 */
function markRows(register, cells) {
  const { students, exercises } = register.report;
  const listed = students.filter(({ marks }) => marks.some(cells));
  return listed.flatMap(({ key, name, marks }, at) =>
    marks.flatMap((mark, exercise) => {
      const said = cells(mark);
      const named = make("span", { class: "short" }, exercises[exercise].name);
      return said
        ? [[linkButton(key, () => register.open(listed, at, exercise)), name, named, ...said]]
        : [];
    }),
  );
}

/**
 * @param {Register} register
 * @returns {Child[][]}
 */
function mistakeRows(register) {
  const { students, exercises } = register.report;
  const counted = exercises.flatMap(({ name }, exercise) => {
    /** @type {Map<string, NamedMistake[]>} */
    const made = new Map();
    for (const mistake of students.flatMap(({ marks }) =>
      mistakesIn(register.fileOf(marks[exercise])),
    )) {
      made.set(mistake.id, [...(made.get(mistake.id) ?? []), mistake]);
    }
    return [...made].map(([id, all]) => ({
      id,
      name,
      exercise,
      count: all.length,
      message: all[0].message,
    }));
  });
  counted.sort((one, other) => other.count - one.count);
  return counted.map(({ id, name, exercise, count, message }) => [
    linkButton(id, () => register.follow(exercise, id)),
    figure(count),
    make("span", { class: "short" }, name),
    message,
  ]);
}

/**
 * @param {Register} register
 * @returns {Child[][]}
 */
function commentRows(register) {
  const writers = register.report.students.filter(({ comments }) => comments.length > 0);
  return writers.map(({ key, name, comments }, at) => {
    const said = comments.join(" ");
    return [
      linkButton(key, () => register.open(writers, at)),
      name,
      said.length > 300 ? `${said.slice(0, 300)}...` : said,
    ];
  });
}

/**
 * @param {Register} register
 * @returns {Child[][]}
 */
function identicalRows(register) {
  const { students, exercises, identical } = register.report;
  const byKey = new Map(students.map((student) => [student.key, student]));
  return identical.map(([name, keys]) => {
    const group = keys.flatMap((key) => byKey.get(key) ?? []);
    const exercise = exercises.findIndex((one) => one.name === name);
    const links = group.flatMap(({ key }, at) => [
      ", ",
      linkButton(key, () => register.open(group, at, exercise)),
    ]);
    return [name, figure(keys.length), make("span", {}, ...links.slice(1))];
  });
}

/**
 * @param {string} parent
 * @param {ClassList} list
 * @returns {void}
 */
function showList(parent, { title, about, headings, rows }) {
  const id = title.toLowerCase().replaceAll(" ", "-");
  const line = (/** @type {string} */ tag, /** @type {Child[]} */ cells) =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const body = make("tbody", {}, ...rows.map((row) => line("td", row)));
  const listed = make(
    "div",
    { class: "scroll" },
    make("table", { class: "listing" }, make("thead", {}, line("th", headings)), body),
  );
  const content =
    rows.length > 0 ? [make("p", { class: "aside" }, about), listed] : [make("p", {}, "None.")];
  byId(parent).append(make("section", { id }, make("h2", {}, title), ...content));
  byId("contents").append(make("a", { href: `#${id}` }, `${title} (${figure(rows.length)})`));
}

/**
 * @param {ClassReport} report
 * @returns {void}
 */
function showClass(report) {
  byId("summary").append(report.summary);
  byId("warnings").append(
    ...report.warnings.map((warning) => make("p", { class: "notice" }, warning)),
  );
  byId("distributions").append(...report.exercises.map(histogram));
  const register = new Register(report);
  const whose = ["student", "name", "exercise"];
  showList("lists", {
    title: "Review queue",
    about:
      "These have no mark, and are not uploaded. Paste each line into overrides.csv, fill it in, and mark again.",
    headings: [...whose, "why", "line to paste"],
    rows: markRows(
      register,
      (mark) => mark.awaitsReview && [`${mark.status}: ${mark.note}`, pasteLine(mark)],
    ),
  });
  showList("lists", {
    title: "Worth a look",
    about: "These stand as they are, unless you override them.",
    headings: [...whose, "why", "line to paste"],
    rows: markRows(
      register,
      (mark) => mark.doubts.length > 0 && [mark.doubts.join("; "), pasteLine(mark)],
    ),
  });
  showList("lists", {
    title: "Comments from students",
    about: "From Blackboard's receipts.",
    headings: ["student", "name", "comment"],
    rows: commentRows(register),
  });
  showList("lists", {
    title: "Identical files",
    about: "These are byte for byte the same, and are not templates. Their marks are not changed.",
    headings: ["exercise", "students", "who"],
    rows: identicalRows(register),
  });
  showList("lists", {
    title: "Commonest mistakes",
    about:
      "A mistake is named only where the evidence is clear. Follow one to the students who made it.",
    headings: ["mistake", "students", "exercise", "what they were told"],
    rows: mistakeRows(register),
  });
  byId("contents").append(
    make("a", { href: "#students" }, `Every student (${figure(report.students.length)})`),
  );
  showList("more-lists", {
    title: "Not uploaded",
    about: "The upload leaves these rows of the gradebook as they are.",
    headings: ["student", "name", "why"],
    rows: report.leftOut,
  });
  showList("more-lists", {
    title: "Marks that moved",
    about: "Since the run before this one.",
    headings: ["student", "exercise", "before", "now"],
    rows: report.moved,
  });
  showList("more-lists", {
    title: "Guesses and overrides",
    about: "entries.csv accounts for every file in the download.",
    headings: [...whose, "what", "file"],
    rows: markRows(
      register,
      (mark) => mark.note !== "" && !mark.awaitsReview && [mark.note, mark.entry ?? ""],
    ),
  });
  register.followAddress();
}

showClass(pageData());
