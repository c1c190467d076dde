import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { MARKUP, folder, solution, visit, write, xtask } from "./support.mjs";

const name = "<img src=x onerror=alert(1)>";
write(`class/${name}/rec.rs`, solution("cylinder-dp-rec/src/lib.rs"));
write(`class/${name}/nonrec.rs`, solution("cylinder-dp-iter/src/lib.rs"));
write(
  "class/s2/nonrec.rs",
  `// ${MARKUP}\n${solution("cylinder-dp-iter/gallery/wrong-answer/no-wrap.rs")}`,
);
write("class/s2/rec.cpp", "int main() {}");
write("class/s3/nonrec.rs", `${"// more\n".repeat(90)}pub fn shortest_path() -> u8 { true }`);
const attempt = (student, day) => `timed/Lab_${student}_attempt_2026-10-${day}-00-00`;
for (const [student, day] of [
  ["a", "16-00"],
  ["b", "06-09"],
  ["c", "04-00"],
  ["d", "08-00"],
]) {
  write(`${attempt(student, day)}_x_y_rec.rs`, solution("cylinder-dp-iter/src/lib.rs"));
  write(`${attempt(student, day)}_x_y_nonrec.rs`, solution("cylinder-dp-rec/src/lib.rs"));
}
write(`${attempt("a", "16-00")}.txt`, `Name: A (a)\n\nComments:\n${MARKUP}\n\nFiles:\n`);
xtask([
  "grade-class",
  path.join(folder, "timed"),
  "--out",
  path.join(folder, "late"),
  "--due",
  "2026-10-05",
]);
const markClass = () =>
  xtask([
    "grade-class",
    path.join(folder, "class"),
    "--out",
    path.join(folder, "marks"),
    "--seed",
    "4711",
  ]);
markClass();

const shown = (page) => page.locator("#students tbody tr:visible td:first-child").allInnerTexts();

test("the class report lists what needs a person, with the line to paste", () =>
  visit("marks/report.html", async (page, text) => {
    assert.doesNotMatch(text, /4711/);
    assert.match(
      await page.innerText("#review-queue"),
      /rec\.cpp is not a Rust file\s+s2,cylinder-dp-rec,MARK,,REASON/,
    );
    assert.match(
      await page.innerText("#worth-a-look"),
      /s3.*started, but gets 0\/100: compile error/s,
    );
    assert.equal(await page.locator("#distributions svg").count(), 2);
  }));

test("students are searched and sorted", () =>
  visit("marks/report.html", async (page) => {
    await page.click("#students th >> text=cylinder-dp-iter");
    assert.deepEqual(await shown(page), ["s3", "s2", name]);
    for (const direction of ["ascending", "descending"]) {
      await page.click("#students th >> text=total");
      assert.equal((await shown(page))[0], name, `blanks come last when ${direction}`);
    }
    await page.fill("#search", "NEEDS-review");
    assert.deepEqual(await shown(page), ["s2"]);
  }));

test("a mistake leads to its students, and a student to their code", () =>
  visit("marks/report.html", async (page) => {
    await page.click("#commonest-mistakes >> text=no-wraparound");
    assert.deepEqual(await shown(page), ["s2"]);
    await page.click("#students tbody tr:visible button");
    await page.keyboard.press("2");
    const student = await page.innerText("#student");
    for (const part of [
      MARKUP,
      "correctness",
      "no-wraparound",
      "Counterexample",
      "✗ the three cells",
      "✓ the route",
    ])
      assert.ok(student.includes(part), part);
    await page.keyboard.press("Escape");
    assert.ok(await page.isHidden("#student"));
    await page.waitForSelector("#students button:focus >> text=s2");
  }));

test("a reload keeps the search, the sort, the student, the exercise and the order of Next", () =>
  visit("marks/report.html", async (page) => {
    await page.fill("#search", "s");
    await page.click("#students th >> text=cylinder-dp-iter");
    await page.click("#students tbody tr:first-child button");
    await page.keyboard.press("2");
    await page.reload();
    assert.deepEqual(
      [await page.inputValue("#search"), await page.innerText("#position")],
      ["s", "1 of 3"],
    );
    assert.match(await page.innerText("#tabs [aria-pressed=true]"), /^cylinder-dp-iter/);
    const [line, box] = [
      await page.locator(".is-open .clue").boundingBox(),
      await page.locator(".is-open .code").boundingBox(),
    ];
    assert.ok(line.y >= box.y && line.y + line.height <= Math.min(720, box.y + box.height));
    for (const who of ["s2", name, name]) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.innerText("#student-name"), who);
      assert.ok(await page.isVisible("#next:focus"));
    }
  }));

test("the page of mistakes leads to no name, mark or seed", () =>
  visit("marks/mistakes.html", async (page, text) => {
    assert.match(text, /no-wraparound: 1 of 3 students.*An input that shows it: \d/s);
    assert.match(text, /the three cells that a route comes from\s+50%/);
    assert.equal(await page.locator("a, button").count(), 0);
    assert.doesNotMatch(await page.content(), /onerror|\b4711\b|"s2"|"score"/);
  }));

test("an open student has an address, which Back, Forward and a reload follow", () =>
  visit("marks/report.html", async (page) => {
    await page.click("#students tbody tr:first-child button");
    await page.reload();
    assert.equal(await page.innerText("#student-name"), name);
    await page.click("#next");
    assert.match(page.url(), /#student=s2$/);
    await page.goBack();
    await page.waitForSelector("#student", { state: "hidden" });
    await page.goForward();
    await page.waitForSelector("#student-name >> text=s2");
    await page.click("#close");
    await page.waitForURL(/report\.html$/);
  }));

test("a file in another language can be read, and printing cuts no code off", () =>
  visit("marks/report.html", async (page) => {
    await page.click("#review-queue button");
    assert.match(await page.innerText("#student"), /int main\(\)/);
    await page.emulateMedia({ media: "print" });
    const isCut = (boxes) => boxes.some((box) => box.scrollHeight > box.clientHeight);
    assert.equal(await page.locator("#student, .code").evaluateAll(isCut), false);
    assert.ok(await page.isHidden("#students"));
  }));

test("lateness sorts by time, and a student's view has their comment and why files look swapped", () =>
  visit("late/report.html", async (page) => {
    await page.click("#students th >> text=late");
    assert.deepEqual(await shown(page), ["c", "b", "d", "a"]);
    assert.match(
      await page.innerText("#identical-files"),
      /cylinder-dp-rec\s+4\s+a\s*, b\s*, c\s*, d/,
    );
    await page.click("#comments-from-students button");
    const student = await page.innerText("#student");
    for (const part of [MARKUP, "As cylinder-dp-rec, the other file gets 100/100"])
      assert.ok(student.includes(part), part);
  }));

test("the comparison has a dot for each student counted, and no name or seed", () =>
  visit("marks/comparison.html", async (page, text) => {
    assert.match(text, /1 of the 1 who handed in both/);
    assert.deepEqual(
      [await page.locator("circle.student").count(), await page.locator("path.reference").count()],
      [3, 3],
    );
    assert.doesNotMatch(await page.content(), /onerror|\b4711\b|"s2"/);
  }));

// It is the last test, as it changes the marks.
test("after a rerun, an override stands beside the grader's mark and Next goes on", () =>
  visit("marks/report.html", async (page) => {
    await page.click("#worth-a-look button");
    write("marks/overrides.csv", "student,exercise,mark,reason\ns3,cylinder-dp-iter,20,tried\n");
    markClass();
    await page.reload();
    const student = await page.innerText("#student");
    assert.match(student, /cylinder-dp-iter: 20\/100, failed \(the grader gave 0\)/);
    assert.doesNotMatch(student, /started, but gets/);
    assert.equal(await page.innerText("#position"), "1 of 1");
  }));
