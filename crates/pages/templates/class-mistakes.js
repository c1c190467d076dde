/**
 * @typedef {object} CommonMistake
 * @property {string} id
 * @property {number} students Each counts once, even with this mistake in two exercises.
 * @property {string[]} exercises
 * @property {string} message
 * @property {{text: string, drawing: string} | null} input A small one that shows it.
 * @typedef {{title: string, wrong: number, missing: number}} PieceShare
 * @typedef {{name: string, files: number, pieces: PieceShare[]}} ExercisePieces
 * @typedef {{students: number, ranked: CommonMistake[], exercises: ExercisePieces[]}} ClassMistakes
 */

/**
 * @param {number} part
 * @param {number} whole
 * @returns {string}
 */
function percent(part, whole) {
  return `${Math.round((100 * part) / whole)}%`;
}

/**
 * @param {CommonMistake} mistake
 * @param {number} all The students who handed in a file.
 * @returns {Element}
 */
function mistakeItem({ id, students, exercises, message, input }, all) {
  const heading = `${id}: ${figure(students)} of ${figure(all)} students (${percent(students, all)})`;
  const words = make(
    "div",
    {},
    make("h3", {}, heading),
    make("p", { class: "aside" }, exercises.join(", ")),
    make("p", {}, ...prose(message)),
  );
  if (!input) return make("li", {}, words);
  const oneLine = input.text.trim().replaceAll("\n", " / ");
  const caption = make("figcaption", {}, "An input that shows it: ", make("code", {}, oneLine));
  return make(
    "li",
    {},
    words,
    make("figure", {}, caption, make("pre", {}, input.drawing || input.text)),
  );
}

/**
 * @param {ExercisePieces} exercise
 * @returns {Element}
 */
function pieceShares({ name, files, pieces }) {
  const rows = pieces.map(({ title, wrong, missing }) =>
    make(
      "tr",
      {},
      make("td", {}, title),
      make("td", {}, make("meter", { value: wrong + missing, max: files })),
      make("td", { class: "figure" }, percent(wrong + missing, files)),
      make("td", { class: "short aside" }, `${wrong} wrong, ${missing} missing`),
    ),
  );
  const heading = make("h3", {}, `${name}: ${figure(files)} ${files === 1 ? "file" : "files"}`);
  return make("figure", {}, heading, make("table", {}, ...rows));
}

/**
 * @param {ClassMistakes} mistakes
 * @returns {void}
 */
function showMistakes({ students, ranked, exercises }) {
  byId("summary").append(
    ranked.length > 0
      ? "A mistake is named only where the evidence is clear."
      : "The grader named no mistake in this class.",
  );
  byId("ranked").append(...ranked.map((mistake) => mistakeItem(mistake, students)));
  const read = exercises.filter(({ files, pieces }) => files > 0 && pieces.length > 0);
  byId("pieces").append(...read.map(pieceShares));
}

showMistakes(pageData());
