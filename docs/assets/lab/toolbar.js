// A row of buttons that shows how a request is going, and lets the reader stop or retry it.

import { button, element, hide } from "./dom.js";
import { Interruption } from "./lazy.js";
import { stop } from "./python.js";
import { words } from "./settings.js";

const BLINK = 150; // milliseconds: work that is done sooner shows no "Running…"

export class Toolbar {
  busy = false;
  #status = element("span", { class: "lab-status", role: "status" });
  #progress = element("progress", { hidden: "", "aria-label": words.downloading });
  #stop = button(words.stop, () => stop(), { hidden: "" });
  #retry = button(words.retry, () => this.attempt(this.#work), { hidden: "" });
  #work;
  #timer;

  constructor(...buttons) {
    const parts = [...buttons, this.#stop, this.#retry, this.#status, this.#progress];
    this.root = element("div", { class: "lab-toolbar" }, ...parts);
  }

  say(status = "") {
    this.root.dataset.status = status;
    const text = words[status] ?? "";
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  progress(phase, fraction) {
    clearTimeout(this.#timer);
    this.say(phase);
    this.#stop.hidden = false;
    this.#progress.hidden = phase === "running";
    if (fraction === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = fraction;
  }

  // `work` resolves to the status to show.
  async attempt(work) {
    if (this.busy) return;
    this.#work = work;
    this.#setBusy(true);
    hide(this.#retry, this.#firstButton());
    this.#timer = setTimeout(() => this.progress("running"), BLINK);
    try {
      this.say(await work());
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      this.interrupted(error, work);
    } finally {
      clearTimeout(this.#timer);
      this.#progress.hidden = true;
      hide(this.#stop, this.#firstButton());
      this.#setBusy(false);
    }
  }

  interrupted({ reason, message }, retry) {
    this.say(reason);
    this.#status.title = message;
    this.#work = retry;
    this.#retry.hidden = reason === "stopped";
  }

  #setBusy(busy) {
    this.busy = busy;
    this.root.dataset.busy = busy;
  }

  #firstButton() {
    return this.root.querySelector("button:not([hidden])");
  }
}
