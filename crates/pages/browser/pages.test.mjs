import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { MARKUP, folder, solution, visit, write, xtask } from "./support.mjs";

function trace(exercise, source, input, use) {
  xtask(["run", exercise, "--file", write("traced.rs", source), "--trace", path.join(folder, "trace.html")], input);
  return visit("trace.html", use);
}

const GRID = "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3";
const status = (page) => page.innerText(".status");
const markedLine = (page) => page.innerText(".source [aria-current]");
const picture = (page, part) => page.$eval(`.${part} canvas`, (canvas) => canvas.toDataURL());

test("the player's controls work, and it all fits a projector", () =>
  trace("cylinder-dp-rec", solution("cylinder-dp-rec/src/lib.rs"), GRID, async (page, text) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const part of [".transport", ".source", ".theirs canvas", ".rights canvas", ".calls", ".tree canvas"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x + width <= 1280 && y + height <= 720, part);
    }
    assert.match(text, /calls of best for 12 different subproblems: each repeat is answered at once/);
    const last = Number(await page.getAttribute("#scrub", "max"));
    const expectAt = async (step) => assert.match(await status(page), new RegExp(`^Step ${step} of ${last}`));
    const blank = [await picture(page, "theirs"), await picture(page, "tree")];
    while (!/starts best/.test(await status(page))) await page.click("#step");
    assert.match(await markedLine(page), /^fn best\(/);
    assert.deepEqual(await page.locator(".calls li").allInnerTexts(), ["best(row: 0, col: 2)", "shortest_path()"]);
    assert.notEqual(await picture(page, "theirs"), blank[0]);
    assert.notEqual(await picture(page, "tree"), blank[1]);
    for (const [key, step] of [["End", last], ["ArrowLeft", last - 1], ["Home", 0], ["PageDown", Math.ceil(last / 10)], ["PageUp", 0]]) {
      await page.keyboard.press(key);
      await expectAt(step);
    }
    assert.equal(await picture(page, "theirs"), blank[0]);
    await page.fill("#scrub", String(last - 2));
    await page.click("#back");
    await expectAt(last - 3);
    await page.keyboard.press("Space");
    await page.waitForSelector(`text=Step ${last} of ${last}`);
    await page.waitForSelector("#play >> text=Play");
    await page.click("#play");
    await page.click("#play");
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("one button goes to the first wrong step", () =>
  trace("punch-bfs", solution("punch-bfs/gallery/wrong-answer/three-by-three.rs"), ".. / ## / ## / ..", async (page, text) => {
    assert.match(text, /Right: 1/);
    await page.click(".to-wrong");
    assert.match(await status(page), /sets fewest\[7\] to 2/);
    assert.match(await markedLine(page), /fewest\[index\(to\)\] = /);
    assert.match(await page.innerText(".containers"), /queue holds/);
  }));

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
    assert.match(text, /\(2 2\) ends 2 paths from the start, but your search comes to it 3 times/);
    await page.fill("#scrub", "5");
    assert.deepEqual(await page.locator(".containers li").allInnerTexts(), ["(2, 1)", "(1, 2)"]);
  });
});

test("a panic is the last step, and its message and source stay text", () => {
  const source = `pub fn count_paths(_: puzzles::chess::Square, _: puzzles::chess::Square) -> u64 {
    panic!("${MARKUP}") }`;
  return trace("chess-dfs", source, "(8 1)(8 2)", async (page) => {
    await page.click(".to-wrong");
    assert.ok((await status(page)).includes(`line 2 panics: ${MARKUP}`));
    assert.ok((await markedLine(page)).includes(MARKUP));
  });
});

test("endless recursion is shown where it comes full circle", () =>
  trace("cylinder-dp-rec", solution("cylinder-dp-rec/gallery/stack-overflow/same-column.rs"), GRID, async (page, text) => {
    assert.match(text, /cut at 50,000 events/);
    await page.click(".to-wrong");
    const calls = await page.locator(".calls li").allInnerTexts();
    assert.equal(calls[0], calls.at(-2));
    await page.click("#end");
    assert.match(await status(page), /^Step 50,000 of 50,000/);
  }));

test("the board follows the action on a large grid", () =>
  trace("cylinder-dp-iter", solution("cylinder-dp-iter/src/lib.rs"), `3 200\n${`${"1 ".repeat(200)}\n`.repeat(3)}`, async (page) => {
    // The right answer never changes, so its picture differs only when the view moves.
    const start = await picture(page, "rights");
    await page.fill("#scrub", "2000");
    const moved = await picture(page, "rights");
    assert.notEqual(moved, start);
    await page.check("#whole");
    assert.notEqual(await picture(page, "rights"), moved);
  }));

test("the comparison leads with the marks, and a clicker gets past its player", () => {
  const rec = write("rec.rs", `// ${MARKUP}\n${solution("cylinder-dp-rec/src/lib.rs")}`);
  const iter = "solutions/cylinder-dp-iter/gallery/wrong-answer/no-wrap.rs";
  xtask(["compare", "--rec", rec, "--iter", iter, "--html", path.join(folder, "compare.html")]);
  return visit("compare.html", async (page, text) => {
    assert.ok(text.includes(MARKUP));
    assert.match(await page.innerText("#marks .wrong"), /no-wrap\.rs is marked \d\d\/100\. \w/);
    assert.equal(await page.locator("#charts svg .line").count(), 4 * 2);
    assert.equal(await page.locator("#sources pre").count(), 2);
    const [first, second] = await page.locator(".heading").allInnerTexts();
    assert.equal(first, "top-down");
    assert.match(second, /^bottom-up, marked \d\d\/100, on an input that it fails/);
    assert.equal(await page.locator(".tree:visible").count(), 1);
    await page.locator(".to-wrong:visible").click();
    assert.match(await page.locator(".status").last().innerText(), /sets cost\[/);

    const scrollsThePage = async (key) => {
      const [before, position] = [await page.evaluate(() => scrollY), await page.inputValue("#scrub")];
      await page.keyboard.press(key);
      await page.waitForFunction((before) => scrollY !== before, before);
      assert.equal(await page.inputValue("#scrub"), position);
    };
    await page.click("#end");
    await scrollsThePage("PageDown");
    await page.keyboard.press("Escape");
    await scrollsThePage("Home");
  });
});
