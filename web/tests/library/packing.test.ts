import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isPackOf, pack } from "../../scripts/generate/pack.ts";
import { generated } from "../../scripts/lib/paths.mjs";
import { CamrigError, load } from "../../src/library/index.ts";
import { unpack } from "../../src/library/unpack.ts";

const built = (name) => readFileSync(join(generated, name));
const packers = { split: built("split.wasm"), unpack: built("unpack.wasm") };
const unpacked = async (bytes) => Buffer.from(await unpack(await WebAssembly.compile(bytes)));
const survives = async (bytes) => bytes.equals(await unpacked(await pack(bytes, packers)));
const loadBytes = (bytes) => load({ wasmUrl: `data:;base64,${bytes.toString("base64")}` });

test("code that the splitter misreads still unpacks to the same bytes", async () => {
  const property = fc.asyncProperty(fc.uint8Array({ maxLength: 300, size: "max" }), (code) =>
    survives(Buffer.of(...Array(8).fill(0), 10, 127, 3, 100, 0, ...code)),
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("bytes with near, far and overlapping repeats unpack to the same", async () => {
  const phrases = fc.array(fc.uint8Array({ maxLength: 400, size: "max" }), { minLength: 1, maxLength: 6 });
  const order = fc.array(fc.tuple(fc.nat(), fc.nat(400), fc.nat(40)), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(phrases, order, (words, picks) => {
    const pieces = picks.flatMap(([index, length, times]) =>
      Array(times).fill(words[index % words.length].subarray(0, length)),
    );
    return survives(Buffer.concat(pieces).subarray(0, 20_000));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test("the build packs again when the module or the unpacker has changed", async () => {
  const packed = await pack(packers.split, packers);
  expect(await isPackOf(packed, packers.split, packers)).toBe(true);
  expect(await isPackOf(packed, packers.unpack, packers)).toBe(false);
  expect(await isPackOf(packed, packers.split, { ...packers, unpack: packers.split })).toBe(false);
  expect(await isPackOf(packed.subarray(0, -1), packers.split, packers)).toBe(false);
});

describe.skipIf(process.env.CAMRIG_QUICK)("camrig.wasm", () => {
  const packed = built("camrig.wasm");

  test("loads packed or plain, with the same results", async () => {
    for (const bytes of [packed, await unpacked(packed)]) {
      expect((await loadBytes(bytes)).damp(8, 1, 1)).toBeCloseTo(7.92, 12);
    }
  });

  const damaged = /^Could not start .*: its section "camrig" is missing or damaged$/;
  const nameAt = packed.indexOf("camrig", packers.unpack.length);

  function changedAt(index, change = 1) {
    const changed = Buffer.from(packed);
    changed[index] ^= change;
    return changed;
  }

  test.each([
    ["stripped", () => packers.unpack],
    ["renamed", () => changedAt(nameAt)],
    ["said to unpack to 2 GB", () => changedAt(nameAt + 14, 128)],
  ])("is refused if its section is %s", async (_, bytes) => {
    await expect(loadBytes(bytes())).rejects.toThrow(damaged);
  });

  test("is refused if it is cut short, or if any compressed byte has changed", async () => {
    const at = fc.integer({ min: nameAt + 20, max: packed.length - 1 });
    const property = fc.asyncProperty(at, fc.integer({ min: 1, max: 255 }), async (index, change) => {
      await expect(loadBytes(changedAt(index, change))).rejects.toThrow(damaged);
      await expect(loadBytes(packed.subarray(0, index))).rejects.toThrow(CamrigError);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test("a module that is not Camrig's is refused", async () => {
  await expect(loadBytes(packers.split)).rejects.toThrow(CamrigError);
});
