// tests/browser/run tests/browser/benchmark.js prints the figures of docs/figures.md, "The browser".

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { coreIn } from "./support/core.js";
import { startServer } from "./support/servers.js";
import { launch, phone, Tab } from "./support/tab.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A line on loopback that all connections share, since the browser's own throttle leaves the service worker out. */
async function slowLine(t, url, bitsPerSecond, roundTripMilliseconds) {
  const line = { bytes: 0 };
  let freeAt = 0;
  const server = createServer(async (near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    near.on("error", () => far.destroy()).pipe(far);
    try {
      for await (const chunk of far) {
        line.bytes += chunk.length;
        const isIdle = freeAt < performance.now() - 5;
        freeAt = (isIdle ? performance.now() + roundTripMilliseconds : freeAt) + (chunk.length * 8000) / bitsPerSecond;
        await sleep(freeAt - performance.now());
        near.write(chunk);
      }
    } catch {
      near.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  line.url = `http://127.0.0.1:${server.address().port}`;
  return line;
}

test("the first load", async (t) => {
  const line = await slowLine(t, (await startServer(t)).url, 10e6, 20);
  const loads = [];
  for (let round = 0; round < 5; ++round) {
    line.bytes = 0;
    const browser = await launch(t);
    const tab = await Tab.open(browser, `${line.url}/play/`, phone);
    const first = await tab.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    const { bytes } = line;
    await tab.reload();
    loads.push({
      bytes,
      first,
      again: await tab.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime),
    });
    await browser.close();
  }
  const of = (name) => Math.round(median(loads.map((load) => load[name])));
  console.log(
    `${of("bytes")} bytes; the first frame after ${of("first")} ms at 10 Mbit/s, and after ${of("again")} ms on the next visit`,
  );
});

for (const firefox of [false, true]) {
  test(`a tick of a race in ${firefox ? "Firefox" : "Chromium"}`, async (t) => {
    const inBrowser = await coreIn(t, await launch(t, { firefox }));
    const natively = (words) => {
      const start = performance.now();
      execFileSync("marbles-replay", words);
      return { milliseconds: performance.now() - start };
    };
    for (const [racers, seconds] of [
      [200, 120],
      [2000, 30],
      [9999, 10],
    ]) {
      // A race of no length gives the time that is not the ticks'.
      const tick = async (run) =>
        ((await run([`${racers}`, `${seconds}`])).milliseconds - (await run([`${racers}`, "0"])).milliseconds) /
        (60 * seconds);
      const rounds = [];
      for (let round = 0; round < 5; ++round) rounds.push([await tick(inBrowser), await tick(natively)]);
      const of = (figure) => median(rounds.map(figure)).toFixed(2);
      console.log(
        `${racers} marbles: ${of(([own]) => own)} ms against ${of(([, native]) => native)} ms natively, ${of(([own, native]) => own / native)} times`,
      );
    }
  });
}
