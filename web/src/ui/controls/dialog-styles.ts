import { css } from "lit";
import { controlStyles } from "./styles.ts";

/** The colours are the page's, from site.css. */
const frameStyles = css`
  dialog {
    width: min(1120px, 100vw - 16px);
    max-width: none;
    height: min(880px, 100dvh - 16px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 15px/1.4 var(--sans);
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #10141b99;
  }
  .head {
    position: sticky;
    z-index: 3;
    top: 0;
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 10px 12px 10px 20px;
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
  }
  .head .icon {
    background: none;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: 20px;
  }
  [role="status"] {
    flex: 1;
    color: var(--accent);
    font-weight: 600;
  }
  .help,
  small {
    color: var(--muted);
    font-size: 13.5px;
    font-weight: 400;
  }

  .tabs {
    display: flex;
    align-self: start;
    padding: 3px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--rule) 55%, transparent);
  }
  .tabs label {
    position: relative;
  }
  .tabs input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .tabs span {
    display: block;
    padding: 5px 14px;
    border-radius: 6px;
    font-weight: 600;
  }
  .tabs :checked + span {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tabs :focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .tabs ~ .tabs span {
    padding-block: 2px;
    font-size: 14px;
  }

  button.primary,
  button.primary:hover:enabled {
    align-self: start;
    min-height: 38px;
    padding: 0 16px;
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
`;

export const dialogStyles = [controlStyles, frameStyles];
