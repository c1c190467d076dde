import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { MARKUP, folder, solution, visit, write, xtask } from "./support.mjs";

function trace(exercise, source, input, use) {
  xtask(["run", exercise, "--file", write("traced.rs", source), "--trace", path.join(folder, "trace.html")], input);
  return visit("trace.html", use);
}

test("the player's controls work", () =>
  trace("cylinder-dp-rec", solution("cylinder-dp-rec/src/lib.rs"), "3 1 4 / 2 3 5 / 4 5 4 / 5 2 3", async (page) => {
    const expectAt = async (call) => assert.match(await page.innerText(".status"), new RegExp(`^Call ${call} of 12`));
    const picture = () => page.$eval(".board canvas", (canvas) => canvas.toDataURL());
    const blank = await picture();
    await page.click("#step");
    assert.match(await page.innerText(".status"), /^Call 1 of 12: weight → row 0, col 2, stack [\d,]+ bytes/);
    assert.notEqual(await picture(), blank);
    for (const [key, call] of [["ArrowRight", 2], ["End", 12], ["ArrowLeft", 11], ["PageUp", 9], ["Home", 0]]) {
      await page.keyboard.press(key);
      await expectAt(call);
    }
    assert.equal(await picture(), blank);
    await page.fill("#scrub", "7");
    await page.click("#back");
    await expectAt(6);
    await page.keyboard.press("Space");
    await page.waitForSelector("text=Call 12 of 12");
    await page.waitForSelector("#play >> text=Play");
    await page.click("#play");
    await page.click("#play");
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("a panic is replayed up to the bad call, and its message stays text", () => {
  const source = `pub fn count_paths(from: puzzles::chess::Square, _: puzzles::chess::Square) -> u64 {
    from.right().right(); panic!("${MARKUP}") }`;
  return trace("chess-dfs", source, "(8 1)(8 2)", async (page, text) => {
    assert.ok(text.includes(MARKUP));
    await page.click("#end");
    assert.match(await page.innerText(".status"), /right → x 10, y 1 is off the grid/);
  });
});

test("a long run says that it is cut", () =>
  trace("punch-bfs", solution("punch-bfs/src/lib.rs"), `${".".repeat(300)}\n`.repeat(300), async (page, text) => {
    assert.match(text, /cut at 50,000 events/);
    await page.click("#end");
    assert.match(await page.innerText(".status"), /^Call 50,000 of 50,000/);
  }));

test("a run without calls says so", () =>
  trace("chess-dfs", solution("chess-dfs/gallery/wrong-technique/formula.rs"), "(1 1)(3 3)", async (page, text) => {
    assert.match(text, /too few calls/);
    await page.click("#play");
  }));

test("the comparison has four charts, two replays and both sources", () => {
  const rec = write("rec.rs", `// ${MARKUP}\n${solution("cylinder-dp-rec/src/lib.rs")}`);
  xtask(["compare", "--rec", rec, "--iter", "solutions/cylinder-dp-iter/src/lib.rs", "--html", path.join(folder, "compare.html")]);
  return visit("compare.html", async (page, text) => {
    assert.ok(text.includes(MARKUP));
    assert.equal(await page.locator("#charts svg .line").count(), 4 * 2);
    assert.equal(await page.locator("#sources pre").count(), 2);
    await page.click("#step");
    const [first, second] = await page.locator(".status").allInnerTexts();
    assert.match(first, /col 7/);
    assert.match(second, /col 0/);
  });
});
