// Loads the figure's larger parts. They are classic scripts, which need no CORS header or MIME type, and work
// from disk and in a sandbox. One that has already run, as in a single HTML file, is not fetched.
import { Lab } from "../../lab/lab.ts";
import { bytesOfBase64 } from "../../library/base64.ts";

type ScriptName = "lab" | "3d";

declare global {
  var camrigScripts: Partial<Record<ScriptName, unknown>> | undefined;
}

const ownScript = document.currentScript as HTMLScriptElement | null;
const loading = new Map<ScriptName, Promise<unknown>>();
let lab: Promise<Lab> | undefined;

/** The folder that holds camrig-embed.js, if this code was loaded from one. */
export let siteBase: string | undefined = ownScript?.src ? new URL(".", ownScript.src).href : undefined;

export function setSiteBase(base: string): void {
  siteBase = base;
}

function inject(name: ScriptName): Promise<unknown> {
  const script = document.createElement("script");
  script.src = `${siteBase ?? ""}camrig-${name}.js`;
  script.nonce = ownScript?.nonce ?? "";
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      const registered = globalThis.camrigScripts?.[name];
      if (registered) resolve(registered);
      else reject(new Error(`${script.src} did not load`));
    };
    document.head.append(script);
  });
}

/** What the script registered. After a failure, the next call tries again. */
export async function loadScript(name: ScriptName): Promise<unknown> {
  const registered = globalThis.camrigScripts?.[name];
  if (registered) return registered;
  if (!loading.has(name))
    loading.set(
      name,
      inject(name).finally(() => loading.delete(name)),
    );
  return loading.get(name);
}

/** The page's one lab. */
export function loadLab(): Promise<Lab> {
  return (lab ??= loadScript("lab")
    .then((text) => Lab.create(bytesOfBase64(text as string)))
    .catch((error: unknown) => {
      lab = undefined;
      throw error;
    }));
}
