import { readFileSync } from "node:fs";
import releaseSync from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { makeToGuest } from "./to-guest.js";

declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { grow(pages: number): number };
};

const PAGES_PER_MB = 16;
const STACK_BYTES = 1024 * 1024;
const GUEST_ENTRY = new URL("../guest/main.js", import.meta.url).href;

/** QuickJS's own memory limit does not hold in this build, so the cap is the size of its whole address space. */
class CappedMemory extends WebAssembly.Memory {
  exhausted = false;

  override grow(pages: number): number {
    // The allocator asks again for less when it is refused, so only its last request counts.
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }
}

export interface Engine {
  readonly vm: QuickJSContext;
  readonly memory: { readonly exhausted: boolean };
  /** The exports of `guest/main.ts`. */
  readonly guest: QuickJSHandle;
}

/** Starts QuickJS with the helpers loaded. `onCall` is the only way out of it, and only data passes. */
export async function startEngine(
  wasmModule: object,
  memoryMb: number,
  onCall: (json: string[]) => unknown,
): Promise<Engine> {
  const memory = new CappedMemory({ initial: 16 * PAGES_PER_MB, maximum: memoryMb * PAGES_PER_MB });
  const variant = newVariant(releaseSync as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory: memory as never });
  const vm = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  vm.runtime.setMaxStackSize(STACK_BYTES);
  const toGuest = makeToGuest(vm);
  vm.newFunction("callHost", (...args) => toGuest(onCall(args.map((arg) => vm.getString(arg))))).consume((fn) =>
    vm.setProp(vm.global, "callHost", fn),
  );
  vm.runtime.setModuleLoader(
    (url) => readFileSync(new URL(url), "utf8"),
    (parent, name) => (name.startsWith(".") ? new URL(name, parent).href : import.meta.resolve(name)),
  );
  const guest = vm.unwrapResult(
    vm.evalCode(readFileSync(new URL(GUEST_ENTRY), "utf8"), GUEST_ENTRY, { type: "module" }),
  );
  const refuse = (): never => {
    throw new Error("The sandbox has no modules, files or network.");
  };
  vm.runtime.setModuleLoader(refuse, () => "module");
  return { vm, memory, guest };
}
