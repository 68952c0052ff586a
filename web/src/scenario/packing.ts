// Bytes as link text: "0", raw DEFLATE in base64url, then a checksum of that in 8 hex digits.
import { deflateSync, Inflate } from "fflate";
import { bytesOfBase64 } from "../library/base64.ts";
import { DamagedData } from "./bytes.ts";

const largestUnpacked = 128 * 2 ** 20;
/** DEFLATE grows data at most 1,032 times, so a piece of this size overshoots the limit by little. */
const pieceSize = 8192;

/** An id starts with a letter. */
export const isPacked = (text: string): boolean => text.startsWith("0");

/** 32-bit FNV-1a. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function pack(bytes: Uint8Array, level: 6 | 9 = 9): string {
  const deflated = deflateSync(bytes, { level });
  let binary = "";
  for (let at = 0; at < deflated.length; at += pieceSize) {
    binary += String.fromCharCode(...deflated.subarray(at, at + pieceSize));
  }
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `0${text}${checksum(text)}`;
}

function inflate(deflated: Uint8Array): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    if ((size += piece.length) > largestUnpacked) throw new DamagedData("unpacks to more than 128 MB");
    pieces.push(piece);
  });
  for (let at = 0; at < deflated.length; at += pieceSize) {
    stream.push(deflated.subarray(at, at + pieceSize), at + pieceSize >= deflated.length);
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = packed.slice(1, -8);
  if (checksum(text) !== packed.slice(-8)) throw new DamagedData("was cut off or changed on the way");
  try {
    return inflate(bytesOfBase64(text.replaceAll("-", "+").replaceAll("_", "/")));
  } catch (error) {
    throw error instanceof DamagedData ? error : new DamagedData("is not validly compressed");
  }
}
