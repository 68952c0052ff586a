import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cache, root } from "./paths.mjs";
import { findProgram, run } from "./process.mjs";

/**
 * Configures build/NAME if it is new, was interrupted or had other options, then builds it.
 * @param {string} name
 * @param {string[]} options
 * @param {{ env?: NodeJS.ProcessEnv, wrapper?: string }} how `wrapper` is emcmake.
 */
export async function buildWithCmake(name, options, { env = process.env, wrapper } = {}) {
  const folder = join(root, "build", name);
  const cmake = findProgram(["cmake"], env) ?? "cmake";
  const generator = findProgram(["ninja"], env) ? ["-G", "Ninja"] : [];
  const configure = ["-S", root, "-B", folder, ...generator, `-DCAMRIG_CACHE=${cache}`, ...options];
  const mark = join(folder, ".configured");
  const wanted = JSON.stringify([wrapper, cmake, configure]);
  if (!existsSync(mark) || readFileSync(mark, "utf8") !== wanted) {
    rmSync(folder, { recursive: true, force: true });
    await (wrapper ? run(wrapper, [cmake, ...configure], { env }) : run(cmake, configure, { env }));
    writeFileSync(mark, wanted);
  }
  const jobs = String(availableParallelism());
  await run(cmake, ["--build", folder, "-j", jobs], { env });
  return folder;
}
