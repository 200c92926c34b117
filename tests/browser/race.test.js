// From a board's page to a verified run, as a visitor would go.

import assert from "node:assert/strict";
import test from "node:test";

import { desktop, startServer } from "./support/servers.js";
import { eventually, launch, phone, smallWindow, Tab } from "./support/tab.js";

async function serverWithRecord(t) {
  const server = await startServer(t, "--title", "The Club");
  const marbles = desktop(t);
  marbles("run", "--seed", "hello", "--name", "Rita");
  marbles("submit", "--server", server.url);
  return server;
}

async function driveByTouch(tab) {
  await tab.linesUp();
  const thumb = await tab.page.touchscreen.touchStart(80, 540);
  await tab.races(1);
  await thumb.end();
  await tab.press(/^Pause/);
  await tab.press(/^End the run/);
  return tab.result();
}

for (const [way, options, viewport, drive] of [
  ["by keys in Chromium", {}, smallWindow, (tab) => tab.drive()],
  ["by touch in Chromium", {}, phone, driveByTouch],
  ["by keys in Firefox", { firefox: true }, smallWindow, (tab) => tab.drive()],
]) {
  test(`a visitor watches a board's record, races it ${way}, and is verified on that board`, async (t) => {
    const server = await serverWithRecord(t);
    const tab = await Tab.open(await launch(t, options), "", viewport);
    const asked = [];
    tab.page.on("request", (request) => asked.push(request.url()));
    await tab.page.goto(`${server.url}/board?seed=hello`);
    await tab.press(/^Watch$/);
    await tab.started();
    await tab.reads(/hello - replay/);
    assert.match(await tab.fragment(), /^#replay\?.*run=[0-9a-f]{64}$/);

    await tab.page.goto(`${server.url}/board?seed=hello`);
    await tab.press(/^Race$/);
    await tab.started();
    await tab.reads(/with 1 ghost/);
    const millimetres = await drive(tab);
    assert.deepEqual(await server.board("hello"), [], "nothing is sent before the player says so");

    await tab.press(/^Put it on the board/);
    await tab.answer("Zoë <b>李");
    await tab.reads(/verified/i);
    const [entry] = await eventually(async () => (await server.board("hello")).length > 0 && server.board("hello"));
    assert.deepEqual([entry.name, entry.distance_mm], ["Zoë <b>李", millimetres]);
    await tab.page.goto(`${server.url}/board?seed=hello`);
    await tab.reads(/Zoë <b>李/);

    assert.deepEqual(
      asked.filter((url) => url.startsWith("http") && !url.startsWith(server.url)),
      [],
    );
    assert.deepEqual(tab.faults, []);
  });
}

test("after one visit it plays offline, and the run arrives once when the network is back", async (t) => {
  const server = await startServer(t);
  const tab = await Tab.open(await launch(t), `${server.url}/play/#settings`);
  await tab.press(/^Name/);
  await tab.answer("Ada");
  await tab.settles();
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await tab.page.setOfflineMode(true);
  await (await tab.page.createCDPSession()).send("Network.clearBrowserCache");

  await tab.page.goto(`${server.url}/play/#play?seed=away`);
  await tab.reload();
  const millimetres = await tab.drive();
  await tab.reads(/waiting/i);
  await tab.page.goto(`${server.url}/play/#replays?seed=away`);
  await tab.reload();
  await tab.reads(/waiting/i);

  await server.start();
  await tab.page.setOfflineMode(false);
  await tab.reads(/verified/i);
  await tab.reload();
  await tab.reads(/verified/i);
  assert.deepEqual(
    (await server.get("/v1/runs")).runs.map((run) => run.distance_mm),
    [millimetres],
  );
});
