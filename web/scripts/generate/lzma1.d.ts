// The package gives its source as its types, and that does not pass our compiler options.
export function compress(data: Uint8Array, mode: number): Uint8Array;
