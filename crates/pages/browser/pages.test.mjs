import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { MARKUP, folder, solution, visit, write, xtask } from "./support.mjs";

function trace(exercise, source, input, use) {
  xtask(
    [
      "run",
      exercise,
      "--file",
      write("traced.rs", source),
      "--trace",
      path.join(folder, "trace.html"),
    ],
    input,
  );
  return visit("trace.html", use);
}

const GRID = "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3";
const status = (page) => page.innerText(".status");
const markedLine = (page) => page.innerText(".source [aria-current]");
const picture = (page, part) => page.$eval(`.${part} canvas`, (canvas) => canvas.toDataURL());

/** On a small screen and on a projector, with the player's controls at the top. */
async function assertInSight(page) {
  for (const width of [640, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    if (await page.isVisible("#replays")) await page.$eval(".player", (it) => it.scrollIntoView());
    await page.locator(".to-wrong:visible").dispatchEvent("click");
    for (const part of await page
      .locator(".status, .theirs canvas, .source [aria-current]")
      .all()) {
      const box = await part.boundingBox();
      assert.ok(
        box.y >= 0 && box.y + box.height <= 720 && box.x + box.width <= width,
        `${part} at ${width}`,
      );
    }
  }
}

test("a small screen shows the whole of a chessboard", () =>
  trace(
    "chess-dfs",
    solution("chess-dfs/gallery/wrong-answer/shadows-its-sum.rs"),
    "(1 1)(8 8)",
    async (page) => {
      await assertInSight(page);
      await page.setViewportSize({ width: 640, height: 720 });
      const view = await page.$eval(".rights canvas", (canvas) =>
        viewOf(pageData().board, canvas, undefined, 0, false),
      );
      assert.deepEqual([view.rows, view.cols], [8, 8]);
    },
  ));

test("the player's controls work, and it all fits a projector", () =>
  trace("cylinder-dp-rec", solution("cylinder-dp-rec/src/lib.rs"), GRID, async (page, text) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const part of [
      ".transport",
      ".source",
      ".theirs canvas",
      ".rights canvas",
      ".calls",
      ".tree canvas",
    ]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x + width <= 1280 && y + height <= 720, part);
    }
    assert.match(text, /calls of best for 12 different subproblems\. Each repeat returns at once/);
    const last = Number(await page.getAttribute("#scrub", "max"));
    const expectAt = async (step) =>
      assert.match(await status(page), new RegExp(`^Event ${step} of ${last}`));
    await expectAt(last);
    await page.click("#start");
    const blank = [await picture(page, "theirs"), await picture(page, "tree")];
    while (!/calls best/.test(await status(page))) await page.click("#next");
    assert.match(await markedLine(page), /min_by_key.* best\(/);
    assert.match(
      await page.innerText(".calls"),
      /^best\(row: 0, col: 2\)\s+from line \d+\s+shortest_path\(\)$/,
    );
    assert.notEqual(await picture(page, "theirs"), blank[0]);
    assert.notEqual(await picture(page, "tree"), blank[1]);
    for (const [key, step] of [
      ["End", last],
      ["ArrowLeft", last - 1],
      ["Home", 0],
      ["PageDown", Math.ceil(last / 10)],
      ["PageUp", 0],
    ]) {
      await page.keyboard.press(key);
      await expectAt(step);
    }
    assert.equal(await picture(page, "theirs"), blank[0]);
    await page.fill("#scrub", String(last - 2));
    await page.click("#back");
    await expectAt(last - 3);
    await page.keyboard.press("Space"); // It presses the button that has the focus.
    await expectAt(last - 4);
    await page.focus(".player");
    await page.keyboard.press("Space");
    await page.waitForSelector(`text=Event ${last} of ${last}`);
    await page.waitForSelector("#play >> text=Play");
    await page.click("#play");
    await page.click("#play");
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("it opens on the first wrong piece, and keeps its place", () =>
  trace(
    "punch-bfs",
    solution("punch-bfs/gallery/wrong-answer/three-by-three.rs"),
    ".. / ## / ## / ..",
    async (page, text) => {
      assert.match(text, /Right answer: 1/);
      assert.match(await page.innerText(".pieces .is-wrong"), /punch/);
      assert.match(text, /Go to the missing step\s+Line 28 does not let a punch reach/);
      assert.match(await page.innerText(".is-named"), /for /);
      assert.ok((await page.isVisible(".did")) && (await page.isVisible(".should")));
      await assertInSight(page);

      await page.fill("#scrub", "7");
      await page.selectOption("#speed", "400");
      await page.check("#whole");
      await page.waitForURL(/event=7/);
      await page.reload();
      assert.match(await status(page), /^Event 7 of/);
      assert.deepEqual(
        [await page.inputValue("#speed"), await page.isChecked("#whole")],
        ["400", true],
      );
      await page.click(".to-wrong");
      assert.match(await status(page), /A step is missing here/);
      assert.match(await page.innerText(".containers"), /queue holds/);
    },
  ));

test("it opens with the line of a slip in sight, and says what that line works out", () => {
  const source = `use puzzles::chess::Square;
    pub fn count_paths(from: Square, to: Square) -> u64 {
      if is_past(from, to) { return 0 }
      if from == to { return 1 }
      count_paths(from.right(), to) + count_paths(from.up(), to)
    }${"\n".repeat(80)}
    fn is_past(at: Square, to: Square) -> bool {
      let is_too_high = at.y >= to.y;
      at.x > to.x || is_too_high
    }${"\n// more".repeat(80)}`;
  return trace("chess-dfs", source, "(1 1)(2 2)", async (page, text) => {
    assert.match(text, /Line 88 needs one small change.* Here it sets is_too_high to/);
    await page.click(".to-slip");
    const { y, height } = await page
      .locator(".is-named", { hasText: "let is_too_high" })
      .boundingBox();
    const box = await page.locator(".source").boundingBox();
    assert.ok(y >= box.y && y + height <= box.y + box.height);
  });
});

test("a search on a stack of tuples shows its stack, and where it goes wrong", () => {
  const source = `pub fn count_paths(from: puzzles::chess::Square, to: puzzles::chess::Square) -> u64 {
    let (mut paths, mut todo) = (0, vec![(from.x, from.y)]);
    while let Some((x, y)) = todo.pop() {
      if (x, y) == (to.x, to.y) { paths += 1 }
      if x < to.x { todo.push((x + 1, y)) }
      if y < to.y { todo.push((x, y + 1)) }
      if x < to.x && y < to.y { todo.push((x + 1, y + 1)) }
    }
    paths }`;
  return trace("chess-dfs", source, "(1 1)(2 2)", async (page, text) => {
    assert.match(text, /Line 7 moves right and up at once/);
    await page.fill("#scrub", "5");
    assert.deepEqual(await page.locator(".containers li").allInnerTexts(), ["(2, 1)", "(1, 2)"]);
  });
});

test("a panic is the last event, and its message and source stay text", () => {
  const source = `pub fn count_paths(_: puzzles::chess::Square, _: puzzles::chess::Square) -> u64 {
    panic!("${MARKUP}") }`;
  return trace("chess-dfs", source, "(8 1)(8 2)", async (page) => {
    await page.click(".to-wrong");
    assert.ok((await status(page)).includes(`line 2 panics: ${MARKUP}`));
    assert.ok((await markedLine(page)).includes(MARKUP));
  });
});

test("endless recursion is shown where it comes full circle", () =>
  trace(
    "cylinder-dp-rec",
    solution("cylinder-dp-rec/gallery/stack-overflow/same-column.rs"),
    GRID,
    async (page, text) => {
      assert.match(text, /only the first [\d,]+ events/);
      await page.click(".to-wrong");
      const calls = (await page.locator(".calls li").allInnerTexts()).map(
        (row) => row.split(")")[0],
      );
      assert.equal(calls[0], calls.at(-2));
      await page.click("#end");
      assert.match(await status(page), /^Event ([\d,]+) of \1/);
    },
  ));

test("the board follows the action on a large grid", () =>
  trace(
    "cylinder-dp-iter",
    solution("cylinder-dp-iter/src/lib.rs"),
    `3 200\n${`${"1 ".repeat(200)}\n`.repeat(3)}`,
    async (page) => {
      // The right answer never changes, so its picture differs only when the view moves.
      await page.click("#start");
      const start = await picture(page, "rights");
      await page.fill("#scrub", "2000");
      const moved = await picture(page, "rights");
      assert.notEqual(moved, start);
      await page.check("#whole");
      assert.notEqual(await picture(page, "rights"), moved);
    },
  ));

test("the comparison gives the marks, and replays a file on an input that it fails", () => {
  const memoWithoutFirstColumn = solution("cylinder-dp-rec/src/lib.rs").replace(
    "memo[row][col] = Some(found);",
    "if col > 0 { memo[row][col] = Some(found) }",
  );
  const rec = write("rec.rs", `// ${MARKUP}\n${memoWithoutFirstColumn}`);
  const iter = "solutions/cylinder-dp-iter/gallery/wrong-answer/no-wrap.rs";
  xtask(["compare", "--rec", rec, "--iter", iter, "--html", path.join(folder, "compare.html")]);
  return visit("compare.html", async (page, text) => {
    assert.ok(text.includes(MARKUP));
    assert.match(await page.innerText("#marks .wrong"), /no-wrap\.rs gets \d\d\/100\. \w/);
    assert.equal(await page.locator("#charts svg .line").count(), 4 * 2);
    assert.equal(await page.locator("#sources pre").count(), 2);
    const [first, second] = await page.locator(".heading").allInnerTexts();
    assert.equal(first, "Recursive (top-down)");
    assert.match(second, /^Non-recursive \(bottom-up\), \d\d\/100, on an input that it fails/);
    assert.equal(await page.locator(".tree:visible").count(), 1);
    await page.locator(".to-wrong:visible").click();
    assert.match(await page.locator(".status").last().innerText(), /line 18 works out cost\[/);
    assert.equal(await page.locator(".order .place").count(), 2 * 35);
    await assertInSight(page);
  });
});

test("the comparison makes its point by itself, and a clicker goes through its player", () => {
  xtask(["compare", "--solutions", "--html", path.join(folder, "references.html")]);
  return visit("references.html", async (page, text) => {
    assert.match(
      await page.innerText("#finding"),
      /^The recursive solution takes \d\.\d times as many steps/,
    );
    assert.match(text, /the same 35 cells, in a different order/);
    for (const board of await page.locator(".order").all()) {
      const { y, height } = await board.boundingBox();
      assert.ok(y + height <= 720);
    }
    const topRow = (await page.locator(".order").last().locator(".place").allTextContents()).slice(
      0,
      5,
    );
    assert.deepEqual(topRow, ["1", "8", "15", "22", "29"]);

    // Without this, a key's scrolling would still go on when the next key comes.
    const settle = () =>
      page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    const positions = [];
    for (let press = 0; press < 25; press++) {
      await page.keyboard.press("PageDown");
      await settle();
      positions.push(await page.inputValue("#scrub"));
    }
    assert.equal(new Set(positions).size, 10);
    assert.ok(await page.$eval(".player", (player) => player.getBoundingClientRect().bottom < 0));

    await page.setViewportSize({ width: 640, height: 720 });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 640));
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(
      [await page.locator(".order:visible").count(), await page.isVisible(".player")],
      [2, false],
    );
  });
});
