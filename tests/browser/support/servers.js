// What serves the game to a test, on loopback. Each stops when the test ends.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

export const source = resolve(import.meta.dirname, "../../..");
export const webFolder = join(source, "build/web");

export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "marbles-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The desktop's commands, with a data folder of their own. Gives what one prints. */
export function desktop(test) {
  const env = { ...process.env, MARBLES_HOME: scratch(test), MARBLES_SERVER: "" };
  return (...words) => execFileSync("marbles", words, { env, encoding: "utf8" });
}

export async function startServer(test, ...options) {
  const database = join(scratch(test), "server.db");
  let child;
  const server = {
    url: "",
    async start() {
      const address = server.url.replace("http://", "") || "127.0.0.1:0";
      child = spawn("marbles-server", ["--listen", address, "--db", database, "--web", webFolder, ...options]);
      let log = "";
      server.url = await new Promise((found, fail) => {
        child.on("exit", () => fail(new Error(log)));
        child.stderr.on("data", (text) => {
          const url = /http:\/\/[^"]*/.exec((log += text));
          if (url) found(url[0]);
        });
      });
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    get: async (path) => (await fetch(server.url + path)).json(),
    board: async (seed) => (await server.get(`/v1/leaderboard?seed=${seed}&driver=human`)).entries,
  };
  await server.start();
  test.after(server.stop);
  return server;
}

/** The plainest of hosts: a sub-path, no compression, and no type for WebAssembly. */
export async function startStaticHost(test, folder = webFolder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = { asked: [], isDown: false };
  const server = createServer(async (request, reply) => {
    if (host.isDown) return request.destroy();
    host.asked.push(request.url);
    const name = request.url.replace("/some/where/", "") || "index.html";
    const bytes = await readFile(join(folder, name)).catch(() => null);
    reply
      .writeHead(bytes ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" })
      .end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  test.after(() => server.close().closeAllConnections());
  return host;
}
