// A reader's own word lists. A record holds only a list's fingerprint, so the browser keeps the file itself.
import { html } from "./dom.js";
import { filePieces, sendFile } from "./files.js";
import { inWordLists, resultOf } from "#web/storage/database.js";

const MAX_LIST_BYTES = 20_000_000;
const NOT_KEPT = "This browser cannot keep the word list. After a reload you will be asked for it again.";

const listSummaries = new Map();

// Resolves to the makers of the messages that hand a kept list over again; to none, if it was not kept.
export async function recallList(fingerprint) {
  const bytes = await inWordLists("readonly", ({ lists }) => resultOf(lists.get(fingerprint))).catch(() => null);
  return bytes ? filePieces(bytes, { type: "list", wanted: fingerprint }) : [];
}

async function sendList(file, channel, onProblem, wanted) {
  if (file.size > MAX_LIST_BYTES) throw new Error(`The word list is larger than ${MAX_LIST_BYTES / 1e6} MB, so it was not opened.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { fingerprint, summary } = (await sendFile(bytes, { type: "list", wanted }, channel)).list;
  listSummaries.set(fingerprint, summary);
  await inWordLists("readwrite", ({ lists }) => lists.put(bytes, fingerprint)).catch(() => onProblem(NOT_KEPT));
  return fingerprint;
}

// `wanted` is the fingerprint that a record names, if the list is for one.
export function listChooser(name, channel, onChosen, onProblem, wanted) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    target.disabled = true;
    const reading = html("small", { role: "status" }, "Reading the list…");
    target.after(reading);
    await sendList(file, channel, onProblem, wanted).then(onChosen, (error) => onProblem(error.message));
    reading.remove();
    Object.assign(target, { disabled: false, value: "" });
  };
  return html("input", { name, type: "file", onchange });
}

// What the list gave, if it was chosen on this page.
export const listSummary = (fingerprint) => listSummaries.has(fingerprint) && html("small", { role: "status" }, listSummaries.get(fingerprint));
