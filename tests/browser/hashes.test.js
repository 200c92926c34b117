// The browser computes the same bits as the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { coreIn } from "./support/core.js";
import { source } from "./support/servers.js";
import { launch } from "./support/tab.js";

const read = (...path) => readFileSync(join(source, "tests/platform", ...path), "utf8");
const native = (words) => execFileSync("marbles-replay", words, { encoding: "utf8" });

for (const firefox of [false, true]) {
  test(`${firefox ? "Firefox" : "Chromium"} gives the pinned hashes of the corpus, and the native one of 2,000 marbles`, async (t) => {
    const run = await coreIn(t, await launch(t, { firefox }));
    const logs = readdirSync(join(source, "tests/platform/corpus")).sort();
    assert.equal((await run([], logs.map((log) => read("corpus", log)).join(""))).output, read("expected.txt"));

    const race = ["2000", "20"];
    assert.equal((await run(race)).output, native(race));
  });
}

test("three laps of each of 200 loops give the native hash", async (t) => {
  const run = await coreIn(t, await launch(t));
  assert.equal((await run(["200"])).output, native(["200"]));
});
