// Text as editors and operating systems really save it.
import { bytesOfBase64 } from "../../library/base64.ts";

function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    text += String.fromCodePoint(Math.min(view.getUint32(at, isLittleEndian), 0x10ffff));
  }
  return text;
}

/** UTF-8 if it is valid, and else the fallback. */
export function decodeBytes(bytes: Uint8Array, fallback = "windows-1252"): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeAs(fallback, bytes);
  }
}

function decodeAs(label: string, bytes: Uint8Array): string {
  try {
    // As a stream, because Node otherwise reads Windows-1252 as Latin-1.
    return new TextDecoder(label).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

function decodeAny(bytes: Uint8Array): string {
  const [a, b, c, d, , f, g] = bytes;
  const isWidest = f === 0 && g === 0;
  // Every format starts with an ASCII character, so zeros give away a wide encoding that has no mark.
  if (isWidest && c === 0 && d === 0 && (b === 0 || b === 0xfe) && a !== 0) return decodeUtf32(bytes, true);
  if (isWidest && a === 0 && b === 0 && (c === 0 || c === 0xfe) && d !== 0) return decodeUtf32(bytes, false);
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0)) return decodeAs("utf-16le", bytes);
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0)) return decodeAs("utf-16be", bytes);
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(head)?.[1];
  return decodeBytes(bytes, declared);
}

/** With no byte-order mark or blank space at the start, and no padding at the end. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeAny(bytes).trimStart();
  let end = text.length;
  while (end > 0 && "\0\x1a".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Undefined if it is not base64. */
export function decodeBase64(text: string): Uint8Array | undefined {
  try {
    return bytesOfBase64(text);
  } catch {
    return undefined;
  }
}

/** 0xRRGGBB from "#rrggbb", or from "#aarrggbb" as Tiled writes it. */
export function hexColor(text: string): number | undefined {
  const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text)?.[1];
  return digits === undefined ? undefined : parseInt(digits, 16);
}
