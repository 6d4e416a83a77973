// @ts-check
// The menu of the tools that are seldom needed.
import { button, html } from "#static/dom.js";
import { download } from "#static/files.js";

/** @import { Panel } from "./panels.js" */
/** @import { Tooled } from "./toolbar.js" */

export const SLOW_PACE = 1.8;

/**
 * What a record gives away, in a sentence.
 * @param {string} record
 */
export const spoilerOf = (record) => JSON.parse(record).note ?? "";

/**
 * @param {Tooled} board
 * @returns {Panel}
 */
export function menu({ slug, controller, notices, speaker, panels, log }) {
  /** @type {(label: string, act: () => void, attributes?: object) => HTMLElement} */
  const item = (label, act, attributes) => {
    const press = () => {
      panels.close();
      act();
    };
    return button(label, press, attributes);
  };
  const save = () =>
    controller.request({ type: "sync" }, ({ record }) => {
      download(`${slug}.json`, record);
      notices.say(`The record is saved. ${spoilerOf(record)}`);
    });
  const saveAs = (/** @type {string} */ suffix) =>
    controller.request({ type: "export" }, ({ exported }) => download(slug + suffix, exported));

  return {
    label: "Menu",
    build({ form: { notation, hasPad, puzzles }, closed }) {
      const slow = controller.pace === SLOW_PACE;
      const items = [
        item("New game", () => controller.replaceGame({ type: "new" })),
        ...panels.registered("menu").map((panel) => panels.opener(panel, button)),
        item("Save", save),
        notation && item(`Save ${notation.name}`, () => saveAs(notation.suffix)),
        puzzles > 0 && item("Puzzles", () => controller.switchGame({ type: "puzzle", number: 1 })),
        hasPad && panels.opener(log, button),
        item("Slow", () => controller.setPace(slow ? 1 : SLOW_PACE), { "aria-pressed": `${slow}` }),
        speaker.control(closed),
      ];
      return [html("div", { class: "rnd-menu" }, ...items)];
    },
  };
}
