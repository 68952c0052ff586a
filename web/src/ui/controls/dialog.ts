import { LitElement } from "lit";

/** A modal dialog with a status line. `render` must give a `<dialog>`. */
export abstract class Dialog extends LitElement {
  protected status = "";

  protected get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }

  protected say(status: string): void {
    this.status = status;
    this.requestUpdate();
  }

  /** `focus` selects what takes the focus, in place of the first control. */
  async showUntilClosed(focus?: string): Promise<void> {
    document.body.append(this);
    await this.updateComplete;
    this.dialog.showModal();
    if (focus) this.renderRoot.querySelector<HTMLElement>(focus)?.focus();
    await new Promise((resolve) => this.dialog.addEventListener("close", resolve));
    this.remove();
  }
}
