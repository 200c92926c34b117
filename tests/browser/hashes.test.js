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

for (const firefox of [false, true]) {
  test(`${firefox ? "Firefox" : "Chromium"} gives the pinned hashes of the corpus, and the native one of 2,000 marbles`, async (t) => {
    const run = await coreIn(t, await launch(t, { firefox }));
    const logs = readdirSync(join(source, "tests/platform/corpus")).sort();
    assert.equal((await run([], logs.map((log) => read("corpus", log)).join(""))).output, read("expected.txt"));

    const race = ["2000", "20"];
    assert.equal((await run(race)).output, execFileSync("marbles-replay", race, { encoding: "utf8" }));
  });
}
