/**
 * @typedef {{key: string, name: string, comments: string[], marks: ClassMark[], total: string | null}} ClassStudent One mark for each exercise.
 * @typedef {object} ClassReport
 * @property {string} summary
 * @property {string} seed
 * @property {number} outOf The scale of the totals.
 * @property {string[]} warnings
 * @property {ClassExercise[]} exercises
 * @property {ClassStudent[]} students
 * @property {GradedFile[]} files
 * @property {string[][]} moved
 * @property {string[][]} leftOut
 * @property {[string, string[]][]} identical An exercise, and the keys of students with the same file.
 * @property {CommonMistake[]} mistakes
 * @typedef {{title: string, about: Child, headings: string[], rows: Child[][]}} ClassList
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

/**
 * Changes the address. All that the page shows follows from it.
 * @param {Record<string, string>} changes
 * @param {boolean} [isNewStep] Whether Back should undo it.
 * @returns {void}
 */
function goTo(changes, isNewStep = false) {
  keepPlace(changes, isNewStep);
  window.dispatchEvent(new Event("popstate"));
}

/** @type {Map<string | undefined, Stop[]>} What Next goes through, by the name of each list. */
const tours = new Map();

/**
 * Adds a stop to a list's tour.
 * @param {ClassReport} report
 * @param {string} list The id of its section. If that has several tours, a colon and a name follow.
 * @param {Stop} stop
 * @returns {Element} A link to it.
 */
function stopLink(report, list, stop) {
  if (!tours.has(list)) tours.set(list, []);
  tours.get(list)?.push(stop);
  return linkButton(stop.student.key, () => goTo({ ...addressOf(report, stop), list }, true));
}

/**
 * A row for each mark that there is something to say about.
 * @param {ClassReport} report
 * @param {string} list
 * @param {(mark: ClassMark) => Child[] | false} cells
 * @returns {Child[][]}
 */
function markRows(report, list, cells) {
  const rows = [];
  for (const student of report.students) {
    for (const [exercise, mark] of student.marks.entries()) {
      const said = cells(mark);
      const named = make("span", { class: "short" }, report.exercises[exercise].name);
      if (said)
        rows.push([stopLink(report, list, { student, exercise }), student.name, named, ...said]);
    }
  }
  return rows;
}

/**
 * @param {ClassReport} report
 * @returns {Child[][]}
 */
function commentRows(report) {
  const writers = report.students.filter(({ comments }) => comments.length > 0);
  return writers.map((student) => {
    const said = student.comments.join(" ");
    return [
      stopLink(report, "comments-from-students", { student }),
      student.name,
      said.length > 300 ? `${said.slice(0, 300)}...` : said,
    ];
  });
}

/**
 * @param {ClassReport} report
 * @returns {Child[][]}
 */
function identicalRows(report) {
  const byKey = new Map(report.students.map((student) => [student.key, student]));
  return report.identical.map(([name, keys]) => {
    const group = keys.flatMap((key) => byKey.get(key) ?? []);
    const exercise = report.exercises.findIndex((one) => one.name === name);
    const list = `identical-files:${name}:${keys[0]}`;
    const links = group.flatMap((student) => [", ", stopLink(report, list, { student, exercise })]);
    return [name, figure(keys.length), make("span", {}, ...links.slice(1))];
  });
}

/**
 * A plain link would change the address, and so lose the page's place.
 * @param {string} id
 * @param {string} label
 * @returns {void}
 */
function addToContents(id, label) {
  byId("contents").append(
    linkButton(label, () => {
      byId(id).scrollIntoView();
      byId(id).querySelector("button")?.focus({ preventScroll: true });
    }),
  );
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
  addToContents(id, `${title} (${figure(rows.length)})`);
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
  byId("seed").append(report.seed);
  const whose = ["student", "name", "exercise"];
  showList("lists", {
    title: "Review queue",
    about:
      "These have no mark, and are not uploaded. Paste each line into overrides.csv, fill it in, and mark again.",
    headings: [...whose, "why", "line to paste"],
    rows: markRows(
      report,
      "review-queue",
      (mark) => mark.awaitsReview && [`${mark.status}: ${mark.note}`, pasteLine(mark)],
    ),
  });
  showList("lists", {
    title: "Worth a look",
    about: "These stand as they are, unless you override them.",
    headings: [...whose, "why", "line to paste"],
    rows: markRows(
      report,
      "worth-a-look",
      (mark) => mark.doubts.length > 0 && [mark.doubts.join("; "), pasteLine(mark)],
    ),
  });
  showList("lists", {
    title: "Comments from students",
    about: "From Blackboard's receipts.",
    headings: ["student", "name", "comment"],
    rows: commentRows(report),
  });
  showList("lists", {
    title: "Identical files",
    about: "These are byte for byte the same, and are not templates. Their marks are not changed.",
    headings: ["exercise", "students", "who"],
    rows: identicalRows(report),
  });
  showList("lists", {
    title: "Commonest mistakes",
    // In a new tab, so that Back does not lead from the projector to the marks.
    about: make(
      "span",
      {},
      "Follow a mistake to the students who made it. To show the class, open ",
      make("a", { href: "mistakes.html", target: "_blank" }, "mistakes.html"),
      ": it has no name, mark or seed.",
    ),
    headings: ["mistake", "students", "exercise", "what it is"],
    rows: report.mistakes.map(({ id, students, exercises, message }) => [
      linkButton(id, () => showWhoMade(id)),
      figure(students),
      make("span", { class: "names" }, exercises.join("\n")),
      make("span", {}, ...prose(message)),
    ]),
  });
  addToContents("students", `Every student (${figure(report.students.length)})`);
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
    headings: [...whose, "mark", "what", "file"],
    rows: markRows(
      report,
      "guesses-and-overrides",
      (mark) =>
        mark.note !== "" && !mark.awaitsReview && [scoreText(mark), mark.note, mark.entry ?? ""],
    ),
  });

  const register = new Register(report);
  const everyone = () => register.shown.map(({ student }) => ({ student }));
  const view = new StudentView(report, (list) => (list ? (tours.get(list) ?? []) : everyone()));
  window.addEventListener("popstate", () => {
    register.followAddress();
    view.followAddress();
  });
  goTo({});
}

showClass(pageData());
