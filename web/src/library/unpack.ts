// The JavaScript side of native/packing/unpack.cpp.

/** The custom section in which unpack.wasm carries a module, as a ".lzma" file of its split form. */
export const packedSection = "camrig";

/** Copies `input` into new pages of `memory`, with `room` more bytes after it. Returns where it starts. */
export function store(memory: WebAssembly.Memory, input: Uint8Array, room: number): number {
  const pageSize = 65536;
  const start = pageSize * memory.grow(Math.ceil((input.length + room) / pageSize));
  new Uint8Array(memory.buffer).set(input, start);
  return start;
}

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack(packed: number, packedSize: number, output: number, splitSize: number): number;
}

/** The bytes of the module that `carrier` holds, or undefined if it is a plain module. */
export async function unpack(carrier: WebAssembly.Module): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (!WebAssembly.Module.exports(carrier).some(({ name }) => name === "unpack")) return undefined;
  const unpacker = (await WebAssembly.instantiate(carrier)).exports as unknown as Unpacker;
  let cause: unknown;
  try {
    const [packed] = WebAssembly.Module.customSections(carrier, packedSection);
    const splitSize = new DataView(packed).getUint32(5, true);
    const input = store(unpacker.memory, new Uint8Array(packed), 2 * splitSize);
    const output = input + packed.byteLength;
    const size = unpacker.unpack(input, packed.byteLength, output, splitSize);
    if (size > 0) return new Uint8Array(unpacker.memory.buffer, output, size);
  } catch (error) {
    cause = error;
  }
  throw new Error(`its section "${packedSection}" is missing or damaged`, { cause });
}

/** Compiles a module, packed or not. */
export async function compile(bytes: BufferSource): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(bytes);
  const unpacked = await unpack(module);
  return unpacked ? WebAssembly.compile(unpacked) : module;
}
