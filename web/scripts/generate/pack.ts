import { compress } from "lzma1";
import { packedSection, store, unpack } from "../../src/library/unpack.ts";

/** The bytes of split.wasm and unpack.wasm, from native/packing. */
export interface Packers {
  split: Uint8Array<ArrayBuffer>;
  unpack: Uint8Array<ArrayBuffer>;
}

interface Splitter {
  memory: WebAssembly.Memory;
  split(wasm: number, size: number, output: number): number;
}

async function splitStreams(wasm: Uint8Array, packers: Packers): Promise<Uint8Array> {
  const { memory, split } = (await WebAssembly.instantiate(packers.split)).instance
    .exports as unknown as Splitter;
  const roomForTable = 1024;
  const input = store(memory, wasm, wasm.length + roomForTable);
  const output = input + wasm.length;
  return new Uint8Array(memory.buffer, output, split(input, wasm.length, output));
}

const leb128 = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...leb128(Math.floor(value / 128))];

function customSection(name: string, content: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
  return Buffer.concat([Buffer.of(0, ...leb128(body.length)), body]);
}

/** Whether `packed` is today's unpacker, and gives back exactly `wasm`. */
export async function isPackOf(
  packed: Uint8Array<ArrayBuffer>,
  wasm: Uint8Array,
  packers: Packers,
): Promise<boolean> {
  if (Buffer.compare(packed.subarray(0, packers.unpack.length), packers.unpack) !== 0) return false;
  const unpacked = await WebAssembly.compile(packed)
    .then(unpack)
    .catch(() => undefined);
  return unpacked !== undefined && Buffer.compare(unpacked, wasm) === 0;
}

/** A module that holds `wasm` and unpacks it. */
export async function pack(wasm: Uint8Array, packers: Packers): Promise<Buffer<ArrayBuffer>> {
  const bestMode = 8;
  const content = compress(await splitStreams(wasm, packers), bestMode);
  const packed = Buffer.concat([packers.unpack, customSection(packedSection, content)]);
  if (!(await isPackOf(packed, wasm, packers))) throw new Error("A packed module does not unpack to itself");
  return packed;
}
