import createModule from "marbles-module";

import type { Module } from "./game";

/** Downloads and compiles the game at the same time. */
export async function loadModule(onProgress: (share: number) => void): Promise<Module> {
  const reply = await fetch(WASM_FILE);
  if (!reply.ok || !reply.body) throw new Error(`the server answered HTTP ${String(reply.status)}`);
  let received = 0;
  const counted = reply.body.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        onProgress((received += chunk.length) / WASM_BYTES);
        next.enqueue(chunk);
      },
    }),
  );
  // The type is set here, since not every static host knows it.
  const compiled = await WebAssembly.compileStreaming(
    new Response(counted, { headers: { "Content-Type": "application/wasm" } }),
  );
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}
