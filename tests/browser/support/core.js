// The core that the game has, run in a page as the program marbles-replay.

import { join } from "node:path";

import { source, startStaticHost } from "./servers.js";

/** Gives a function that runs it with some arguments and input, and gives what it printed and how long it took. */
export async function coreIn(test, browser) {
  const host = await startStaticHost(test, join(source, "build/wasm/bin"));
  const page = await browser.newPage();
  await page.goto(`${host.url}marbles-replay.js`);
  const run = async (words, input) => {
    const { default: createModule } = await import(location.href);
    const bytes = new TextEncoder().encode(input).values();
    let output = "";
    const module = await createModule({
      stdin: () => bytes.next().value ?? null,
      print: (line) => (output += line + "\n"),
    });
    const start = performance.now();
    module.callMain(words);
    return { output, milliseconds: performance.now() - start };
  };
  return (words, input = "") => page.evaluate(run, words, input);
}
