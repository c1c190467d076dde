import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { folder, solution, visit, write, xtask } from "./support.mjs";

test("the class report names the loop, the mistake and the review", () => {
  const name = "<img src=x onerror=alert(1)>";
  write(`class/${name}/rec.rs`, solution("cylinder-dp-iter/src/lib.rs"));
  write("class/s2/nonrec.rs", solution("cylinder-dp-iter/gallery/wrong-answer/no-wrap.rs"));
  write("class/s2/rec.cpp", "int main() {}");
  xtask(["grade-class", path.join(folder, "class"), "--out", path.join(folder, "marks")]);
  return visit("marks/report.html", async (page, text) => {
    const section = (title) => text.split(title)[1].split("\n").filter(Boolean).slice(0, 4).join("\n");
    assert.ok(section("A loop handed in as recursion").includes(name));
    assert.match(section("Review queue"), /rec\.cpp is not a Rust file/);
    assert.match(section("Commonest mistakes"), /no-wraparound/);
    assert.equal(await page.locator("#distributions svg").count(), 2);
  });
});
