import { html, type TemplateResult } from "lit";

/** A dialog's row of tabs. dialog-styles.ts draws them. */
export function tabs<Name extends string>(
  label: string,
  names: readonly Name[],
  chosen: Name,
  choose: (name: Name, index: number) => void,
): TemplateResult {
  return html`<div class="tabs" role="radiogroup" aria-label=${label}>
    ${names.map(
      (name, index) =>
        html`<label
          ><input
            type="radio"
            name=${label}
            .checked=${name === chosen}
            @change=${() => choose(name, index)}
          /><span>${name}</span></label
        >`,
    )}
  </div>`;
}
