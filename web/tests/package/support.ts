import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/paths.mjs";
import { scratchFolder } from "../scratch.ts";

/** What a program prints. A failure carries all of its output. */
export function output(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${program} ${args.join(" ")}\n${error.stdout}\n${error.stderr}`, { cause: error });
  }
}

/** A new project with the packed tarball installed, and three.js beside it. */
export function projectWithTarball() {
  const [staging, project] = [scratchFolder(), scratchFolder()];
  // Packing the checkout itself would run `prepare`, and rewrite dist/ under the other tests.
  for (const name of ["dist", "package.json", "README.md", "LICENSE"])
    cpSync(join(root, name), join(staging, name), { recursive: true });
  output(staging, "npm", "pkg", "delete", "scripts.prepare");
  const [{ filename }] = JSON.parse(output(staging, "npm", "pack", "--json"));
  writeFileSync(join(project, "package.json"), '{ "name": "game", "private": true, "type": "module" }');
  output(project, "npm", "install", "--offline", "--no-audit", "--no-fund", join(staging, filename));
  for (const name of ["three", "@types"])
    symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name), "junction");
  return project;
}
