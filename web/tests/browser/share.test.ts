import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";
import { instrument, post, showsPictures, startHost, violations } from "./hosts.ts";
import { phone, startSite } from "./support.ts";

const folder = scratchFolder();

const site = await startSite();
const publish = await startHost();
const caption = `</script><img src=x> "{{ 视图 }}" & 100%`;

async function openShare(state, options) {
  const page = await site.openPlayground(state, options);
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await dialog.waitFor();
  return { page, dialog };
}

async function expectAsChosen(figure) {
  await expect.poll(() => figure.evaluate(showsPictures)).toBe(true);
  await expect.poll(() => figure.locator(".caption").textContent()).toBe(caption);
  await figure.getByRole("slider", { name: "<b>Höhe</b>" }).waitFor();
  const shown = await figure.evaluate((one) => ({
    keys: [...new Set([...one.shadowRoot.querySelectorAll(".controls [name]")].map(({ name }) => name))],
    rest: [one.theme.name, one.paused, one.get("viewHeight"), one.shadowRoot.querySelectorAll("img").length],
  }));
  expect(shown).toEqual({ keys: ["method", "viewHeight", "aspect"], rest: ["dark", true, 12, 0] });
}

test("an author's choices reach the previews and both snippets as text, and nothing moves on the host", async () => {
  const { page, dialog } = await openShare(
    "v=1&demo=confiner&viewHeight=12&t=1&ui.controls=method,viewHeight,roll",
  );
  await dialog.getByLabel("Caption").fill(caption);
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByRole("checkbox", { name: "Roll" }).uncheck();
  await dialog.getByRole("checkbox", { name: "Aspect" }).check();
  await dialog.getByText("Labels").click();
  await dialog.getByRole("textbox", { name: "View height", exact: true }).fill("<b>Höhe</b>");
  await expectAsChosen(page.frameLocator("iframe").locator("camrig-demo"));

  for (const form of ["Iframe", "Script tag"]) {
    await page.bringToFront();
    await dialog.getByRole("radio", { name: form }).check();
    await dialog.getByRole("button", { name: "Copy: In your post" }).click();
    await dialog.getByText("Copied").waitFor();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    const host = await site.newPage(phone);
    await instrument(host);
    await host.goto(publish("post.html", post(`${snippet}<p>The text below</p>`)));
    await expectAsChosen((form === "Iframe" ? host.frameLocator("iframe") : host).locator("camrig-demo"));
    expect(await host.evaluate(() => window.shifted)).toEqual([]);
  }
  await expectAsChosen(page.locator("camrig-share camrig-demo"));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
});

test("on localhost it offers the HTML file, which shows a 3D figure from disk with no network", async () => {
  const { page, dialog } = await openShare(
    `v=1&demo=spring-arm&t=1&ui.caption=${encodeURIComponent(caption)}`,
    phone,
  );
  await dialog.getByText("Others cannot open this link").waitFor();
  await dialog.getByRole("button", { name: "Use the HTML file" }).tap();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("button", { name: "Download" }).tap(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);

  const reader = await site.newPage({ offline: true, viewport: { width: 700, height: 600 } });
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.goto(pathToFileURL(file).href);
  await expect.poll(() => reader.locator("camrig-demo").evaluate(showsPictures)).toBe(true);
  expect(await reader.locator(".caption").textContent()).toBe(caption);
  expect(requests).toEqual([pathToFileURL(file).href]);
  expect(await violations(reader)).toEqual([]);
});

test("a public address replaces the warning, and goes into snippets and copied links", async () => {
  const { page, dialog } = await openShare("v=1&demo=confiner&t=1");
  const address = dialog.getByLabel("Public address");
  await address.fill("ftp://example.com");
  await address.press("Enter");
  await dialog.getByText("not an http or https address").waitFor();
  await address.fill("example.com/camrig");
  await address.press("Enter");
  await dialog.getByText("Others cannot open").waitFor({ state: "detached" });
  expect(await dialog.getByRole("textbox", { name: "In your post" }).inputValue()).toContain(
    'src="https://example.com/camrig/embed/#v=1',
  );
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("https://example.com/camrig/play/#v=1&demo=confiner&t=1");
});
