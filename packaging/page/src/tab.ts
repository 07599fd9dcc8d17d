// A tab. It keeps what it shows until there is something newer, so the reader keeps their place.

import { Refused } from "./library.ts";
import { button, card, download } from "./show.ts";

export class Tab<Answer extends { json?: string; html?: string }> {
  readonly panel: HTMLElement;
  readonly body: HTMLElement;
  isStale = true;
  readonly #notice: HTMLElement;
  readonly #load: () => Promise<Answer>;
  readonly #show: (answer: Answer) => void;
  #json = "";
  /** Goes up with each load, so that a late answer is not shown. */
  #turn = 0;

  constructor(id: string, load: () => Promise<Answer>, show: (answer: Answer) => void) {
    this.panel = byId(id);
    this.#notice = this.panel.appendChild(element("div", { class: "notice", role: "alert" }));
    this.body = this.panel.appendChild(element("div", { class: "body" }));
    this.#load = load;
    this.#show = show;
    const json = this.panel.querySelector<HTMLElement>("[data-json]");
    json?.addEventListener("click", () => download(json.dataset.json ?? "", this.#json));
    this.forget();
  }

  /** What it shows is no longer true. */
  forget(): void {
    this.isStale = true;
    this.#turn++;
    this.#notice.replaceChildren();
    this.#enter("stale");
  }

  /** Gives the refusal, if there is one. */
  async refresh(): Promise<Refused | undefined> {
    this.forget();
    this.isStale = false;
    const turn = this.#turn;
    try {
      const answer = await this.#load();
      if (turn !== this.#turn) return;
      this.#json = answer.json ?? "";
      this.#enter("ready");
      this.#show(answer);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (turn !== this.#turn) return;
      this.#enter("refused");
      this.#refuse(error, () => void this.refresh());
      return error;
    }
  }

  /** Does something more, and shows what came of it above the tab's contents. */
  act(action: () => Promise<HTMLElement>): void {
    const turn = this.#turn;
    this.#notice.replaceChildren();
    action().then(
      (outcome) => this.#notice.replaceChildren(outcome, button("Close this note", () => this.#notice.replaceChildren())),
      (error: unknown) => {
        if (!(error instanceof Refused)) throw error;
        if (turn === this.#turn) this.#refuse(error, () => this.act(action));
      },
    );
  }

  #refuse({ shown, canRetry }: Refused, retry: () => void): void {
    this.#notice.replaceChildren(card(shown), ...(canRetry ? [button("Try again", retry)] : []));
  }

  #enter(state: "stale" | "ready" | "refused"): void {
    this.panel.dataset.state = state;
    for (const each of this.panel.querySelectorAll<HTMLButtonElement>("[data-json], #fix")) each.disabled = state !== "ready";
  }
}
