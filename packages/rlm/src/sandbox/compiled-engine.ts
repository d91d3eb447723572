import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

let compiled: object | undefined;

/** QuickJS as a WebAssembly module. It is code with no state, so all workers share it and none compiles it again. */
export function compiledEngine(): object {
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm")),
  );
  return compiled;
}
