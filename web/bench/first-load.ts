// Prints the microseconds that `load()` takes with the WebAssembly at the given address.
import { load } from "../src/library/index.ts";

const started = performance.now();
await load({ wasmUrl: process.argv[2] });
process.stdout.write(String(1000 * (performance.now() - started)));
