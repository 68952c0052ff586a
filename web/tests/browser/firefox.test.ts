// Playwright cannot drive a stock Firefox, so the page checks itself and reports back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { firefoxPath } from "../../scripts/lib/browsers.mjs";
import { dist } from "../../scripts/lib/paths.mjs";
import { findProgram } from "../../scripts/lib/process.mjs";
import { sendFile } from "../../src/cli/serve.ts";
import { loadLabFromDisk } from "../../src/lab/disk.ts";
import { decodeState } from "../../src/scenario/link.ts";
import { Session } from "../../src/ui/session/session.ts";
import { scratchFolder } from "../scratch.ts";
import { post, showsPictures, startServer } from "./hosts.ts";

const profile = scratchFolder();

const lab = await loadLabFromDisk();
const states = lab.demos.map(({ id }) => `v=1&demo=${id}&t=3`);

/** The trace's row at three seconds, as text so that it compares bit for bit. */
function rowOf({ edited: { trace } }) {
  return trace.columns.map((_, column) => trace.at(trace.frameAt(3), column)).join();
}

/** Runs in the page. */
async function tryDemos(states, showsPictures, rowOf) {
  const report = { errors: [], demos: [] };
  addEventListener("error", ({ message }) => report.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => report.errors.push(String(reason)));
  report.hasWebgl = Boolean(document.createElement("canvas").getContext("webgl2"));
  try {
    for (const state of states) {
      const figure = document.body.appendChild(document.createElement("camrig-demo"));
      figure.state = state;
      await figure.ready;
      const row = rowOf(figure.player.session);
      await figure.play();
      while (figure.time < 3.05) await new Promise(requestAnimationFrame);
      await figure.pause();
      const saysWhy = [...figure.labels].some((label) => label.includes("needs WebGL"));
      report.demos.push({ row, picture: saysWhy ? "no WebGL" : showsPictures(figure) });
      figure.remove();
    }
  } catch (error) {
    report.errors.push(String(error));
  }
  await fetch("/report", { method: "POST", body: JSON.stringify(report) });
}

let receive;
const reported = new Promise((resolve) => (receive = resolve));
const origin = await startServer(async (request, response) => {
  if (request.url === "/report") return response.end(receive(await json(request)));
  if (request.url !== "/") return sendFile(join(dist, "site"), request, response);
  const check = `(${tryDemos})(${JSON.stringify(states)}, ${showsPictures}, ${rowOf})`;
  response.writeHead(200, { "content-type": "text/html" });
  response.end(post(`<script src="camrig-embed.js"></script><script>${check}</script>`));
});

/** Everything but this machine's own addresses goes to our server, which refuses it. */
const preferences = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.http_port": Number(new URL(origin).port),
  "network.proxy.ssl_port": Number(new URL(origin).port),
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "webgl.force-enabled": true,
};

/** On Linux, a headless Firefox has no WebGL, so it gets a virtual display if Xvfb is installed. */
async function startDisplay() {
  const program = findProgram(["Xvfb"]);
  if (!program) return undefined;
  const server = spawn(program, ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${String(number).trim()}`;
}

test("every demo plays in Firefox, with the same numbers as in Node", async ({ annotate }) => {
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const display = await startDisplay();
  const args = [...(display ? [] : ["--headless"]), "--no-remote", "--profile", profile, origin];
  const env = { ...process.env, ...(display && { DISPLAY: display, MOZ_ENABLE_WAYLAND: "0" }) };
  const firefox = spawn(firefoxPath(), args, { env, stdio: "ignore" });
  const exited = once(firefox, "exit");
  onTestFinished(async () => {
    firefox.kill();
    await exited;
  });

  const report = await Promise.race([
    reported,
    exited.then(([code]) => ({ errors: [`Firefox quit with ${code}`] })),
  ]);
  expect(report.errors).toEqual([]);
  if (!report.hasWebgl)
    await annotate("This Firefox has no WebGL 2, so 3D demos ran with their diagrams only.");
  expect(report.demos).toEqual(
    states.map((state) => {
      const { scenario } = decodeState(lab.demos, state);
      const picture = scenario.demo.space === "3d" && !report.hasWebgl ? "no WebGL" : true;
      return { row: rowOf(new Session(lab, scenario)), picture };
    }),
  );
});
