/**
 * @typedef {{id: string, message: string, input?: string | null}} NamedMistake
 * @typedef {object} GradedReport As in `grade --format json`.
 * @property {number} score
 * @property {{name: string, passed: boolean, score: number, max: number, message: string}[]} checks
 * @property {{name: string, lost: number, message: string} | null} cap
 * @property {string | null} message
 * @property {{reason: string, drawing: string, printed: string, reproduce: string} | null} counterexample
 * @property {NamedMistake | null} mistake
 * @property {NamedMistake[]} mistakes
 * @property {{line: number | null, message: string} | null} clue
 * @property {string[]} notes
 * @property {string[]} suspicions
 * @typedef {{code: string, report: GradedReport}} GradedFile
 * @typedef {object} ClassMark
 * @property {string} status
 * @property {number | null} score
 * @property {string} late Empty if it was on time.
 * @property {number} minutesLate
 * @property {string} note
 * @property {string | null} entry
 * @property {number | null} file Its place among the files.
 * @property {string[][]} toRead The entry and the text of each file that could not be marked.
 * @property {number | null} ifSwapped What the student's other file gets in this exercise.
 * @property {string | null} mend The change that mends a slip.
 * @property {boolean} awaitsReview
 * @property {string[]} doubts
 * @property {string} paste
 * @typedef {{name: string, max: number, summary: string, tenths: number[]}} ClassExercise
 */

/**
 * @param {GradedFile | undefined} file
 * @returns {NamedMistake[]}
 */
function mistakesIn(file) {
  if (!file?.report.mistake) return [];
  return file.report.mistakes.length > 0 ? file.report.mistakes : [file.report.mistake];
}

/**
 * @param {string} label
 * @param {() => void} act
 * @returns {Element}
 */
function linkButton(label, act) {
  const button = make("button", { class: "link" }, label);
  button.addEventListener("click", act);
  return button;
}

/**
 * @param {ClassMark} mark
 * @returns {Element}
 */
function pasteLine(mark) {
  return make("code", { class: "paste" }, mark.paste);
}

/**
 * What the grader found in one file.
 * @param {GradedFile} file
 * @param {(id: string) => void} follow Shows who else made a mistake.
 * @returns {Element}
 */
function findings(file, follow) {
  const { score, checks, cap, message, counterexample, clue, notes } = file.report;
  const found = make("div", {});
  const rows = checks.map((check) => [check.name, `${check.score}/${check.max}`, check.message]);
  if (cap) rows.push([`cap: ${cap.name}`, `-${cap.lost}`, cap.message]);
  if (message === null || score > 0)
    found.append(table(["check", "points", "what was measured"], rows));
  if (message !== null) found.append(make("pre", {}, message));
  for (const { id, message, input } of mistakesIn(file)) {
    found.append(
      make(
        "h3",
        {},
        "Mistake: ",
        linkButton(id, () => follow(id)),
      ),
      make("p", {}, message),
    );
    if (input) found.append(make("pre", { class: "drawing" }, input));
  }
  if (counterexample) {
    const { reason, drawing, printed, reproduce } = counterexample;
    found.append(make("h3", {}, "Counterexample"), make("p", {}, reason));
    if (drawing) found.append(make("pre", { class: "drawing" }, drawing));
    if (printed) found.append(make("h3", {}, "It printed"), make("pre", {}, printed));
    if (reproduce) found.append(make("p", { class: "aside" }, reproduce));
  }
  if (clue) found.append(make("h3", {}, "Where it goes wrong"), make("p", {}, clue.message));
  found.append(...notes.map((note) => make("p", { class: "aside" }, note)));
  return found;
}

/**
 * @param {string} entry
 * @param {string} text
 * @param {number | null} [clue] The line to point at.
 * @returns {Element}
 */
function codeView(entry, text, clue) {
  const code = make("ol", { class: "code", tabindex: 0 });
  for (const [index, line] of text.trimEnd().split("\n").entries()) {
    code.append(make("li", index + 1 === clue ? { class: "clue" } : {}, line));
  }
  const unreadable = make("p", {}, "There is no text to show. The file is in received/.");
  return make("div", {}, make("p", { class: "aside" }, entry), text.trim() ? code : unreadable);
}

/**
 * @param {ClassExercise} exercise
 * @param {number} score What the student's other file gets in this exercise.
 * @param {GradedReport} report
 * @returns {string}
 */
function whySwapped({ name, max }, score, report) {
  const method = report.checks.find((check) => check.name === "technique")?.message ?? "";
  return `Why they look swapped: each file has the method that the other should have. This one gets ${report.score}/${max} (${method}). As ${name}, the other file gets ${score}/${max}.`;
}

/**
 * One exercise of one student.
 * @param {ClassExercise} exercise
 * @param {ClassMark} mark
 * @param {GradedFile | undefined} file
 * @param {(id: string) => void} follow
 * @returns {Element}
 */
function markView(exercise, mark, file, follow) {
  const score = mark.score === null ? "" : `${figure(mark.score)}/${exercise.max}, `;
  const view = make("section", {}, make("h2", {}, `${exercise.name}: ${score}${mark.status}`));
  const remarks = new Set([mark.late && `Late: ${mark.late}`, mark.note]);
  for (const doubt of mark.doubts) if (doubt !== `missing; ${mark.note}`) remarks.add(doubt);
  if (file && mark.ifSwapped !== null)
    remarks.add(whySwapped(exercise, mark.ifSwapped, file.report));
  for (const suspicion of file?.report.suspicions ?? []) {
    if (mark.mend === null || !suspicion.endsWith(mark.mend)) remarks.add(suspicion);
  }
  for (const remark of remarks) if (remark) view.append(make("p", { class: "notice" }, remark));
  if (mark.mend !== null)
    view.append(make("p", { class: "mend" }, "One change mends it: ", make("code", {}, mark.mend)));
  view.append(
    make("p", { class: "aside scroll on-screen" }, "For overrides.csv: ", pasteLine(mark)),
  );
  const sides = file
    ? [findings(file, follow), codeView(mark.entry ?? "", file.code, file.report.clue?.line)]
    : mark.toRead.map(([entry, text]) => codeView(entry, text));
  view.append(make("div", { class: "columns" }, ...sides));
  return view;
}
