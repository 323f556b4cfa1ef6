// Code with its buttons and its output: what an example and an exercise have in common.

import { button, hide } from "./dom.js";
import { render } from "./output.js";
import { ask, stop } from "./python.js";
import { words } from "./settings.js";
import { Toolbar } from "./toolbar.js";

const REFRESH = 300; // milliseconds between looks at what a slow block has printed

export class Workbench {
  #built;
  #running;
  #undo;

  // `action` is "run" or "check"; `request` returns what the worker needs for it.
  constructor({ source, output, action, request }) {
    Object.assign(this, { source, output, action, request });
    this.#built = [...output.childNodes];
    this.editButton = button(words.edit, () => this.edit());
    this.undoButton = button(words.undoReset, () => this.undoReset(), { hidden: "" });
    this.toolbar = new Toolbar(
      this.editButton,
      button(words[action], () => this.run(), { "data-primary": "" }),
      button(words.reset, () => this.reset()),
      this.undoButton,
    );
    output.before(source.note, this.toolbar.root);
  }

  async edit() {
    const open = () => this.source.edit(() => this.run());
    this.undoButton.hidden = true;
    await open().catch((error) => this.toolbar.interrupted(error, open));
  }

  run() {
    if (!this.toolbar.busy) this.#running = this.toolbar.attempt(() => this.#execute());
  }

  async reset() {
    if (this.toolbar.busy) stop();
    await this.#running;
    this.#undo = this.source.reset() ?? this.#undo;
    this.undoButton.hidden = !this.#undo;
    this.output.replaceChildren(...this.#built);
    this.toolbar.say();
  }

  undoReset() {
    this.#undo();
    this.#undo = null;
    hide(this.undoButton, this.editButton);
  }

  async #execute() {
    const printed = { kind: "printed", text: "", cut: false };
    const show = async (outputs) => {
      const nodes = await render([...(printed.text ? [printed] : []), ...outputs]);
      this.output.replaceChildren(...nodes);
    };
    let unseen = false;
    const showPrinted = async () => {
      if (unseen) await show([]);
      unseen = false;
    };
    const listener = {
      progress: (phase, fraction) => this.toolbar.progress(phase, fraction),
      printed(text, cut) {
        Object.assign(printed, { text: printed.text + text, cut });
        unseen = true;
      },
    };
    const timer = setInterval(showPrinted, REFRESH);
    const reply = await ask({ action: this.action, ...this.request() }, listener)
      .finally(() => clearInterval(timer))
      .catch(async (error) => {
        await showPrinted();
        throw error;
      });
    await show(reply.outputs);
    return reply.status;
  }
}
