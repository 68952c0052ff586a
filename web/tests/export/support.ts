import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "../../scripts/lib/paths.mjs";
import { designOf } from "../../src/export/geometry.ts";
import { exportFiles } from "../../src/export/index.ts";
import { loadLabFromDisk } from "../../src/lab/disk.ts";
import { Stage } from "../../src/lab/lab.ts";
import { decodeState } from "../../src/scenario/link.ts";
import { levelChange } from "../../src/scenario/edits.ts";
import { levelOf, newScenario } from "../../src/scenario/scenario.ts";
import { scratchFolder } from "../scratch.ts";

export const lab = await loadLabFromDisk();

/** Today's defaults, with a link's keys over them. A `level` replaces the link's, and scales nothing. */
export function scenarioOf(state, level = undefined) {
  const { scenario: read, notices } = decodeState(lab.demos, `v=1&demo=${state}`);
  expect(notices).toEqual([]);
  const keys = new URLSearchParams(`demo=${state}`);
  const fresh = newScenario(read.demo);
  const start = { ...fresh, ...levelChange(lab, fresh, read.level) };
  const given = Object.entries(read.settings).filter(([key]) => keys.has(key));
  const settings = { ...start.settings, ...Object.fromEntries(given) };
  return { ...start, settings, level: level ?? start.level, rec: keys.get("rec") ?? start.rec };
}

const stages = new Map();

export function stageOf(scenario) {
  const level = levelOf(lab, scenario);
  if (!stages.has(level)) stages.set(level, new Stage(lab, level));
  return stages.get(level);
}

export const designFor = (scenario) => designOf(stageOf(scenario), scenario.demo, scenario.settings);

export const filesFor = (target, state, level = undefined) =>
  exportFiles(designFor(scenarioOf(state, level)), target);

/** A folder from which modules find the project's packages. It goes when the test file ends. */
export const moduleFolder = () => scratchFolder(join(root, "build"));

/** Writes the files to a new folder in `scratch`, and imports one of them. */
export function importExported(scratch, files, name = files[0].name) {
  const folder = mkdtempSync(join(scratch, "module-"));
  for (const file of files) writeFileSync(join(folder, file.name), file.text);
  return import(/* @vite-ignore */ join(folder, name));
}

export const hostileNames = [
  'a "quoted" name',
  "line\nthrow 1;\n#error broken",
  "return\r\nthrow 1;",
  "separators\u2028throw 1;\u2029throw 1;\u0085#error\v\f",
  "*/ throw 1; /*",
  "ends in a backslash\\",
  "trigraph??/",
  "`${process.exit(3)}` {{ .Site }} {% raw %}",
  "</script><img src=x onerror=alert(1)>",
  "nul\0 and bidi \u202e\u2066 and a lone \ud800",
  '"""\n@tool\nextends Node',
  "城 Schloß قلعة",
  "x".repeat(5000),
  "",
];
