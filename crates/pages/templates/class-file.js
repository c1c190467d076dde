/**
 * @typedef {{id: string, message: string, input?: string | null}} NamedMistake
 * @typedef {object} GradedReport As in `grade --format json`.
 * @property {number} score
 * @property {{name: string, passed: boolean, score: number, max: number, message: string}[]} checks
 * @property {{name: string, lost: number, message: string} | null} cap
 * @property {string | null} message
 * @property {{reason: string, drawing: string, printed: string, reproduce: string} | null} counterexample
 * @property {NamedMistake[]} mistakes
 * @property {{line: number | null, message: string} | null} clue
 * @property {Piece[]} pieces
 * @property {string[]} to_fix
 * @property {{change: string, lines: number[], score: number, remaining: string[]} | null} mend
 * @property {string[]} notes
 * @property {string[]} suspicions
 * @typedef {{code: string, report: GradedReport, firstLine: number | null}} GradedFile
 * @typedef {object} ClassMark
 * @property {string} status
 * @property {number | null} score
 * @property {string} late Empty if it was on time.
 * @property {number} minutesLate
 * @property {string} note
 * @property {string | null} entry
 * @property {number | null} file Its place among the files.
 * @property {string[][]} toRead The entry and the text of each file that could not be marked.
 * @property {number | null} ifSwapped The place of the student's other file, as marked in this exercise.
 * @property {boolean} isSetByHand
 * @property {number | null} graderScore The grader's own, where an override has changed it.
 * @property {boolean} awaitsReview
 * @property {string[]} doubts
 * @property {string} paste
 * @typedef {{name: string, max: number, summary: string, tenths: number[]}} ClassExercise
 */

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
 * @param {ClassMark} mark
 * @returns {string} Such as "85 (grader: 55)".
 */
function scoreText({ score, graderScore, status }) {
  if (score === null) return status;
  return figure(score) + (graderScore === null ? "" : ` (grader: ${figure(graderScore)})`);
}

/**
 * The pieces, what is wrong with them, and the change that mends a slip.
 * @param {GradedReport} report
 * @param {number} max
 * @returns {Element[]}
 */
function methodView({ pieces, to_fix, mend }, max) {
  const parts = pieces.length > 0 ? [pieceList(pieces)] : [];
  for (const name of to_fix) {
    const { title, message } = pieces.filter((piece) => piece.name === name)[0];
    parts.push(make("p", {}, make("b", {}, `✗ ${title}. `), ...prose(message)));
  }
  if (mend) {
    const rest = mend.remaining.length > 0 ? ` It still fails ${mend.remaining.join("; ")}.` : "";
    const gain = make("b", {}, `With one change, it gets ${figure(mend.score)}/${max}: `);
    parts.push(make("p", { class: "mend" }, gain, ...prose(`${mend.change}.${rest}`)));
  }
  return parts;
}

/**
 * The checks, and the inputs that the file fails.
 * @param {GradedReport} report
 * @param {(id: string) => void} follow Shows who else made a mistake.
 * @returns {Element[]}
 */
function answersView(
  { score, checks, cap, message, counterexample, mistakes, pieces, notes },
  follow,
) {
  const parts = [];
  const rows = checks.map((check) => [check.name, `${check.score}/${check.max}`, check.message]);
  if (cap) rows.push([`cap: ${cap.name}`, `-${cap.lost}`, cap.message]);
  if (message !== null) parts.push(make("pre", {}, message));
  if (message === null || score > 0)
    parts.push(table(["check", "points", "what was measured"], rows));
  if (counterexample) {
    const { reason, drawing, printed, reproduce } = counterexample;
    parts.push(make("h3", {}, "Counterexample"), make("p", {}, ...prose(reason)));
    if (drawing) parts.push(make("pre", { class: "drawing" }, drawing));
    if (printed) parts.push(make("h3", {}, "It printed"), make("pre", {}, printed));
    if (reproduce) parts.push(make("p", { class: "aside" }, reproduce));
  }
  for (const { id, message, input } of mistakes) {
    parts.push(
      make(
        "h3",
        {},
        "Mistake: ",
        linkButton(id, () => follow(id)),
      ),
    );
    if (pieces.every((piece) => piece.message !== message))
      parts.push(make("p", {}, ...prose(message)));
    if (input) parts.push(make("pre", { class: "drawing" }, input));
  }
  return [...parts, ...notes.map((note) => make("p", { class: "aside" }, note))];
}

/**
 * @param {string} entry
 * @param {string} text
 * @param {GradedFile} [file] Its first defect is marked, and any other has a bar.
 * @returns {Element}
 */
function codeView(entry, text, file) {
  const code = make("ol", { class: "code", tabindex: 0, "aria-label": "The code" });
  const others = [
    ...(file?.report.pieces ?? []).map(({ line }) => line),
    ...(file?.report.mend?.lines ?? []),
  ];
  for (const [index, line] of text.trimEnd().split("\n").entries()) {
    const kind = index + 1 === file?.firstLine ? "clue" : others.includes(index + 1) ? "also" : "";
    code.append(make("li", { class: kind }, line));
  }
  const unreadable = make("p", {}, "There is no text to show. The file is in received/.");
  return make(
    "div",
    { class: "file" },
    make("p", { class: "aside" }, entry),
    text.trim() ? code : unreadable,
  );
}

/**
 * What to know before the findings. A mark by hand has settled the grader's doubts.
 * @param {ClassMark} mark
 * @param {GradedFile | undefined} file
 * @returns {string[]}
 */
function remarksOn(mark, file) {
  const remarks = [mark.late && `Late: ${mark.late}`, mark.note];
  remarks.push(...mark.doubts.filter((doubt) => doubt !== `missing; ${mark.note}`));
  // The first is a slip's change, if there is one, and that has a place of its own.
  if (file && !mark.isSetByHand)
    remarks.push(...file.report.suspicions.slice(file.report.mend ? 1 : 0));
  return [...new Set(remarks)].filter((remark) => remark !== "");
}

/**
 * One exercise of one student.
 * @param {ClassExercise} exercise
 * @param {ClassMark} mark
 * @param {GradedFile[]} files
 * @param {(id: string) => void} follow
 * @returns {Element}
 */
function markView({ name, max }, mark, files, follow) {
  const [own, other] = [mark.file, mark.ifSwapped].map((at) =>
    at === null ? undefined : files[at],
  );
  const score = mark.score === null ? "" : `${figure(mark.score)}/${max}, `;
  const grader = mark.graderScore === null ? "" : ` (the grader gave ${figure(mark.graderScore)})`;
  const found = make(
    "div",
    { class: "findings" },
    make("h2", {}, `${name}: ${score}${mark.status}${grader}`),
  );
  const remarks = remarksOn(mark, own);
  if (own && other)
    remarks.push(
      `The file with this exercise's name gets ${own.report.score}/${max}, and has the other exercise's method. As ${name}, the other file gets ${other.report.score}/${max}. That file is shown here.`,
    );
  found.append(...remarks.map((remark) => make("p", { class: "notice" }, remark)));
  const file = other ?? own;
  if (file) found.append(...methodView(file.report, max), ...answersView(file.report, follow));
  found.append(
    make("p", { class: "aside scroll on-screen" }, "For overrides.csv: ", pasteLine(mark)),
  );
  const codes = file
    ? [codeView(other ? "their other file" : (mark.entry ?? ""), file.code, file)]
    : mark.toRead.map(([entry, text]) => codeView(entry, text));
  return make("section", {}, found, make("div", { class: "files" }, ...codes));
}
