// What packaging/web/bundle supplies.

/** Emscripten's script. */
declare module "marbles-module" {
  export default function createModule(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import("./game").Module>;
}

declare const WASM_FILE: string;
declare const WASM_BYTES: number;
