// @ts-check
// The board as a widget: gives a controller the browser's channel, timers and storage, and a view.
import { Channel } from "#static/channel.js";
import { rootIn } from "#static/dom.js";
import { Memory } from "../storage/memory.js";
import { TabGame } from "../storage/tab_game.js";
import { Controller } from "./controller.js";
import { followLinks } from "./links.js";
import { menu } from "./menu.js";
import { offerNextLevel } from "./next_level.js";
import { Notices } from "./notices.js";
import { timers } from "./timers.js";
import { BoardView } from "./view.js";
// In the order of their buttons.
import "./panels/setup.js";
import "./panels/friends.js";
import "./panels/load.js";
import "./panels/link.js";
import "./panels/rules.js";

export default {
  /** @param {{ model: { get(name: string): any }, el: HTMLElement }} host */
  render({ model, el }) {
    const spec = model.get("spec");
    const { game: slug, puzzles } = spec;
    const remember = !puzzles && (spec.remember || model.get("host") === "static");
    // A live cell's game may have the reader's own bots, so it could not be reopened as the page's.
    const apart = puzzles || model.get("host") === "cell";
    const leaving = new AbortController();
    const { signal } = leaving;
    const notices = new Notices();
    const place = remember ? `randolph:${location.pathname}:${slug}` : null;
    const [settings, tab] = [new Memory(place), new Memory(place, "sessionStorage")];
    const store = apart ? undefined : new TabGame(slug, remember, (text) => notices.warn(text));
    /** @type {Channel} */
    const channel = new Channel(
      model,
      (/** @type {string} */ cause) => view.controller.fail(cause),
      (/** @type {import("./types.js").Reply} */ reply) => view.controller.overhear(reply),
    );
    const view = new BoardView(
      {
        root: rootIn(el, "data-randolph", spec),
        slug,
        puzzles,
        notices,
        tab,
        signal,
        menu: puzzles ? undefined : menu,
      },
      (screen) => new Controller({ channel, timers, settings, store, screen }),
    );
    if (store) offerNextLevel(view.controller, store, notices);
    view.open().then(() => apart || followLinks(view, !remember, signal));
    return () => {
      leaving.abort();
      channel.close();
      view.controller.close();
    };
  },
};
