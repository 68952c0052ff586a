import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { wasmUrl } from "../../src/generated/camrig-url.ts";
import { unpack } from "../../src/library/unpack.ts";
import { median, type Suite } from "../harness.ts";

const program = fileURLToPath(new URL("../first-load.js", import.meta.url));

/** An engine keeps what it has compiled, so each `load()` gets a new process. */
const firstLoad = (file: URL): number => Number(execFileSync(process.execPath, [program, file.href]));

export const run: Suite = async () => {
  const bytes = await unpack(await WebAssembly.compile(readFileSync(wasmUrl())));
  if (!bytes) return [];
  const plain = new URL("plain.wasm", wasmUrl());
  writeFileSync(plain, bytes);
  const pairs = Array.from({ length: 21 }, () => [wasmUrl(), plain].map(firstLoad));
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return [{ work: "The first `load()` of a process, from disk", peer: "itself, not packed", ours, theirs }];
};
