import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { oversizeParts } from "../../scenario/link.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Dialog } from "../controls/dialog.ts";
import { iconButton } from "../controls/icons.ts";
import { tabs } from "../controls/tabs.ts";
import { type CamrigDemo, rareLabels } from "../figure/element.ts";
import { readOptions } from "../figure/options.ts";
import { reservedHeight } from "../figure/size.ts";
import { copyText, download } from "../playground/download.ts";
import { chooseBase, chosenBase, defaultBase, isPrivate, ownBase, parseBase, publicBase } from "./address.ts";
import { fieldOf, lookForm } from "./look-form.ts";
import { singleFile } from "./single-file.ts";
import {
  type Embed,
  elementSnippets,
  iframeSnippet,
  type Look,
  type Platform,
  platforms,
  playgroundLink,
  type Snippet,
  stateOf,
} from "./snippets.ts";
import { shareStyles } from "./styles.ts";

const forms = {
  Iframe: "Works wherever you can paste HTML, and keeps the figure apart from your page.",
  "Script tag": "Lighter when a post has several figures, and your own text can drive them.",
  "HTML file": "One file that holds the figure and its WebAssembly. It needs no network and no host.",
};
type Form = keyof typeof forms;

/** Typing in a field restarts the preview only after this pause. */
const previewMilliseconds = 250;

async function readSiteFile(name: string): Promise<string> {
  const response = await fetch(ownBase() + name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response.text();
}

class ShareDialog extends Dialog {
  static override styles = shareStyles;

  readonly #scenario: Scenario;
  readonly #labels = new Set<string>();
  #look: Look;
  #previewed: Look;
  #previewTimer?: number;
  #form: Form = "Iframe";
  #platform: Platform = "HTML";
  #isAddressWrong = false;

  constructor(scenario: Scenario, rows: number) {
    super();
    const given = readOptions(this, scenario.ui);
    const {
      controls = scenario.demo.featured,
      theme = "auto",
      autoplay = scenario.tick === undefined,
    } = given;
    this.#scenario = scenario;
    this.#look = this.#previewed = { ...given, controls, theme, autoplay, rows: Math.max(rows, given.rows) };
  }

  get #embed(): Embed {
    return { scenario: this.#scenario, look: this.#look, base: publicBase() };
  }

  readonly #change = (changes: Partial<Look>): void => {
    this.#look = { ...this.#look, ...changes };
    this.say("");
    clearTimeout(this.#previewTimer);
    this.#previewTimer = window.setTimeout(() => {
      this.#previewed = this.#look;
      this.requestUpdate();
    }, previewMilliseconds);
  };

  #show(form: Form, platform = this.#platform): void {
    [this.#form, this.#platform] = [form, platform];
    this.say("");
  }

  /** Those that the preview has shown, in the order of their first showing, and then the rest. */
  #findLabels(): string[] {
    const preview = this.renderRoot.querySelector("iframe")?.contentDocument ?? this.renderRoot;
    for (const label of preview.querySelector<CamrigDemo>("camrig-demo")?.labels ?? [])
      this.#labels.add(label);
    const usual = [...this.#labels].filter((label) => label && !rareLabels.includes(label));
    const isShort = (label: string): boolean => label.length < 30;
    const rest = [...usual.filter((label) => !isShort(label)), ...rareLabels, ...this.#look.labels.keys()];
    return [...new Set([...usual.filter(isShort), ...rest])];
  }

  #setAddress(text: string): void {
    const base = parseBase(text);
    this.#isAddressWrong = !base && text.trim() !== "";
    if (!this.#isAddressWrong) chooseBase(base);
    this.say("");
  }

  async #copy(code: string, field: HTMLTextAreaElement | null | undefined): Promise<void> {
    field?.select();
    this.say(
      (await copyText(code)) ? "Copied" : "This browser would not copy it. It is selected: press Ctrl+C.",
    );
  }

  readonly #saveFile = async (): Promise<void> => {
    const name = `camrig-${this.#scenario.demo.id}.html`;
    try {
      const file = new Blob([await singleFile(this.#embed, readSiteFile)], { type: "text/html" });
      download(name, file);
      this.say(`Saved ${name}, ${Math.round(file.size / 1000)} kB`);
    } catch (error) {
      this.say(`The file could not be made: ${(error as Error).message}`);
    }
  };

  #preview(): TemplateResult {
    const embed = { scenario: this.#scenario, look: this.#previewed };
    if (this.#form === "Iframe") {
      // A frame whose address changed would add to the page's history, so each state gets a new one.
      const address = `${ownBase()}embed/#${stateOf(embed)}`;
      const frame = html`<iframe
        class="figure"
        title="Preview"
        src=${address}
        @load=${this.#watchFrame}
      ></iframe>`;
      return html`${keyed(address, frame)}`;
    }
    const state = stateOf(embed, { whole: true });
    const base = this.#form === "HTML file" && isPrivate(publicBase()) ? "" : publicBase();
    const figure = html`<camrig-demo
      class="figure"
      state=${state}
      base=${base}
      @camrig-ready=${this.#relabel}
    ></camrig-demo>`;
    return html`${keyed(base + state, figure)}`;
  }

  /** Words on the canvases are known only after the first picture. */
  readonly #relabel = (): void => void setTimeout(() => this.requestUpdate(), previewMilliseconds);

  readonly #watchFrame = ({ currentTarget }: Event): void => {
    (currentTarget as HTMLIFrameElement).contentDocument?.addEventListener("camrig-ready", this.#relabel);
    this.#relabel();
  };

  #snippet({ place, code }: Snippet, rows = 4): TemplateResult {
    const copy = (event: Event) => this.#copy(code, fieldOf(event).parentElement?.querySelector("textarea"));
    return html`<div class="snippet">
      <label class="field"
        ><span>${place}</span><textarea readonly rows=${rows} .value=${code}></textarea>
      </label>
      <button aria-label=${`Copy: ${place}`} @click=${copy}>Copy</button>
    </div>`;
  }

  #result(): TemplateResult {
    if (this.#form === "HTML file") {
      return html`<button class="primary" @click=${this.#saveFile}>Download the HTML file</button>`;
    }
    if (this.#form === "Iframe")
      return this.#snippet({ place: "In your post", code: iframeSnippet(this.#embed) });
    return html`${tabs("Platform", platforms, this.#platform, (name) => this.#show("Script tag", name))}
    ${elementSnippets(this.#embed, this.#platform).map((snippet) => this.#snippet(snippet))}`;
  }

  #warning(): TemplateResult | typeof nothing {
    const isCut = this.#form === "Iframe" && oversizeParts(this.#scenario).length > 0;
    const { host } = new URL(publicBase());
    if (this.#form === "HTML file" || !(isCut || isPrivate(publicBase()))) return nothing;
    const problem = isCut
      ? "The level or the recording is too large for a link or an iframe. The script tag and the HTML file hold all of it."
      : `Others cannot open this link or embed, because ${host} is not on the web. Give the address of a published copy, or send the HTML file.`;
    return html`<p class="warning">
      <span>${problem}</span><button @click=${() => this.#show("HTML file")}>Use the HTML file</button>
    </p>`;
  }

  #address(): TemplateResult {
    return html`<label class="field">
        <span>Public address of this site</span>
        <input
          type="text"
          inputmode="url"
          spellcheck="false"
          placeholder=${defaultBase()}
          value=${chosenBase() ?? ""}
          aria-invalid=${this.#isAddressWrong}
          aria-describedby="address-help"
          @change=${(event: Event) => this.#setAddress(fieldOf(event).value)}
        />
      </label>
      <p id="address-help" class=${this.#isAddressWrong ? "help wrong" : "help"}>
        ${this.#isAddressWrong ? "That is not an http or https address." : "Links and embeds point there."}
        <a href=${`${ownBase()}embedding/#host-your-own-copy`} target="_blank">Host your own copy</a>
      </p>`;
  }

  override render(): TemplateResult {
    const form = {
      demo: this.#scenario.demo,
      look: this.#look,
      labels: this.#findLabels(),
      change: this.#change,
    };
    // Keys and drops in here are not for the playground behind.
    return html`<dialog aria-labelledby="title" @keydown=${(event: Event) => event.stopPropagation()}>
      <div class="head">
        <h2 id="title">Share</h2>
        <p role="status">${this.status}</p>
        ${iconButton("close", "Close", () => this.dialog.close())}
      </div>
      <div class="columns">
        <div class="main">
          ${tabs("Form", Object.keys(forms) as Form[], this.#form, (name) => this.#show(name))}
          <p class="help">${forms[this.#form]}</p>
          ${this.#warning()} ${this.#result()}
          <div class="preview">${this.#preview()}</div>
        </div>
        <div class="side">
          ${lookForm({ ...form, findLabels: () => this.requestUpdate() })} ${this.#address()}
          ${this.#snippet({ place: "Link to the playground", code: playgroundLink(this.#embed) }, 2)}
        </div>
      </div>
    </dialog>`;
  }

  override updated(): void {
    this.style.setProperty("--height", reservedHeight(this.#previewed));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#previewTimer);
  }
}

customElements.define("camrig-share", ShareDialog);

/** Resolves when the dialog closes. `rows` is how many rows of panels the scenario wants. */
export function openShare(scenario: Scenario, rows: number): Promise<void> {
  return new ShareDialog(scenario, rows).showUntilClosed();
}
