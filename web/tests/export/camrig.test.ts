import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/lib/paths.mjs";
import { exportFiles } from "../../src/export/index.ts";
import { load } from "../../src/library/index.ts";
import { cases, columnsOf, runOf } from "./runs.ts";
import { filesFor, importExported, lab, moduleFolder } from "./support.ts";

const camrig = await load();
const scratch = moduleFolder();
const runs = cases.map(runOf);

function expectSamePath({ design, rows }, outputs) {
  expect(outputs).toHaveLength(rows.length);
  // Markers are in single precision.
  const tolerance = design.demo.id === "markers" ? 1e-3 : 1e-6;
  columnsOf(design).forEach((column, at) => {
    if (!column) return;
    const frame = rows.findIndex((row, index) => !(Math.abs(row[column] - outputs[index][at]) <= tolerance));
    expect(frame, `${column} is ${outputs[frame]?.[at]} and not ${rows[frame]?.[column]} on a frame`).toBe(
      -1,
    );
  });
}

test("the runs cover every demo, move their cameras and use every input", () => {
  expect(new Set(runs.map(({ design }) => design.demo))).toEqual(new Set(lab.demos));
  const varied = new Map();
  for (const { state, design, rows, fields, frames } of runs) {
    const places = rows.map((row) => String(columnsOf(design).map((column) => row[column])));
    expect(new Set(places).size, state).toBeGreaterThan(40);
    for (const { name } of fields) {
      const values = new Set(frames.slice(1).map(({ input }) => String(input[name])));
      varied.set(name, varied.get(name) || values.size > 1);
    }
  }
  expect([...varied].flatMap(([name, varies]) => (varies ? [] : [name])).sort()).toEqual([
    "startOffset",
    "targets",
    "viewport",
  ]);
  expect(runs.some(({ frames }) => frames.some(({ doors }) => doors > 0.5))).toBe(true);
});

describe("exported JavaScript gives the playground's path", () => {
  function numbersOf(output) {
    if (Array.isArray(output)) return output[0].position ?? output;
    if (output.center) return [...output.center, output.roll, output.size[1]];
    return [...output.position, output.yaw, output.pitch, output.roll, output.lens?.fov ?? output.viewHeight];
  }

  test.each(runs)("$state", async (run) => {
    const { createCamera } = await importExported(scratch, exportFiles(run.design, "js"));
    const world = new camrig.World();
    const objects = (run.obstacles ?? []).map(({ slide, ...mesh }) => ({ slide, id: world.addMesh(mesh) }));
    const camera = createCamera(camrig, world);
    const outputs = run.frames.map(({ input, dt, doors }) => {
      for (const { id, slide } of objects)
        if (slide) world.move(id, { position: slide.map((side) => side * doors) });
      return numbersOf(camera.update(input, dt));
    });
    expectSamePath(run, outputs);
  });
});

describe("exported C++ gives the playground's path", () => {
  const program = join(scratch, "cameras");
  const build = join(root, "build/native");
  const { command } = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8")).find(
    ({ file }) => file.endsWith("tools/replay.cpp"),
  );
  const glm = /-isystem "?([^"]*?glm[^" ]*)/.exec(command)[1];
  const flags = [
    "-std=c++20",
    "-Wall",
    "-Wextra",
    "-Wno-missing-field-initializers",
    "-Werror",
    "-trigraphs",
  ];
  flags.push("-ffp-contract=off", "-fno-exceptions", "-I", join(root, "native/include"), "-isystem", glm);

  // One program holds every export, each in a namespace of its own, since the headers are most of the cost.
  beforeAll(() => {
    const parts = runs.map(({ design, fields, obstacles }, index) => {
      writeFileSync(join(scratch, `${index}.hpp`), exportFiles(design, "cpp")[0].text);
      return `#define tuned tuned${index}
        #include "${index}.hpp"
        void run${index}(harness::Scene& scene) {
          camrig::tuned::Camera camera${obstacles ? "(scene.world)" : ""};
          for (double dt = 0; scene.next(dt);) {
            camrig::tuned::CameraInput input;
            ${fields.map(({ name }) => `harness::read(input.${name});`).join(" ")}
            harness::print(camera.update(input, dt));
          }
        }
        #undef tuned`;
    });
    const source = join(scratch, "main.cpp");
    writeFileSync(
      source,
      `#include "${join(import.meta.dirname, "harness.hpp")}"
      ${parts.join("\n")}
      int main(int, char** arguments) {
        void (*const runs[])(harness::Scene&){${runs.map((_, index) => `run${index}`)}};
        harness::Scene scene;
        runs[std::atoi(arguments[1])](scene);
      }`,
    );
    execFileSync("c++", [...flags, source, join(build, "libcamrig.a"), "-o", program]);
  });

  function encode({ obstacles = [], fields, frames }) {
    const field = (type, value) => {
      if (type === "pixel") return value ? [1, value] : 0;
      return type === "points" ? [value.length, value] : value;
    };
    const meshes = obstacles.map(({ positions, indices, layers, transparent, slide }) => [
      [positions.length / 3, [...positions], indices.length, [...indices]],
      [layers, transparent, slide ? [1, slide] : 0],
    ]);
    const steps = frames.map(({ dt, doors, input }) => [
      dt,
      doors,
      fields.map(({ name, type }) => field(type, input[name])),
    ]);
    return Float64Array.from([meshes.length, meshes, steps.length, steps].flat(Infinity));
  }

  test.each(runs)("$state", (run) => {
    const text = execFileSync(program, [String(runs.indexOf(run))], { input: encode(run), encoding: "utf8" });
    expectSamePath(
      run,
      text
        .trim()
        .split("\n")
        .map((line) => line.trim().split(" ").map(Number)),
    );
  });

  const alone = [
    "follow-2d&bounds=rooms&players=2&pixelSize=0.1",
    "shots&scene=rail",
    ...lab.demos.map(({ id }) => id),
  ];
  test.each(alone)("%s compiles alone in Clang, beside a game's own names", (state) => {
    const names = "struct Vec2; struct Vec3; struct Polygon; struct View; struct Camera;";
    const input = filesFor("cpp", state)[0].text.replace("#pragma once", names);
    expect(
      execFileSync("clang++", [...flags, "-fsyntax-only", "-xc++", "-"], { input, encoding: "utf8" }),
    ).toBe("");
  });
});
