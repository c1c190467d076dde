// Makes each page with the real program, and uses it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pages-"));
export const MARKUP = "</script><img src=x onerror=alert(1)>";
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-smooth-scrolling",
  ],
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

export const solution = (file) => fs.readFileSync(path.join(root, "solutions", file), "utf8");

export function write(file, text) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), text);
  return path.join(folder, file);
}

export function xtask(words, input = "") {
  const { status, stderr } = spawnSync("cargo", ["xtask", ...words], {
    cwd: root,
    input,
    encoding: "utf8",
  });
  assert.ok(status === 0 || status === 1, stderr);
}

export async function visit(file, use) {
  const [page, url, faults] = [
    await browser.newPage(),
    pathToFileURL(path.join(folder, file)).href,
    [],
  ];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  await use(page, await page.innerText("body"));
  assert.deepEqual(faults, []);
  assert.equal(await page.locator("img").count(), 0);
  await page.close();
}
