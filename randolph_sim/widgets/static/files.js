// Files that the reader opens and saves.
import { html } from "./dom.js";

const MAX_BYTES = 5_000_000;
const PIECE_BYTES = 1_000_000;

// The makers of the messages that carry a file to Python. One large message would close a kernel's connection.
export function filePieces(bytes, fields) {
  const offsets = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) || 1 }, (_, index) => index * PIECE_BYTES);
  return offsets.map((offset) => () => {
    const data = btoa(Array.from(bytes.subarray(offset, offset + PIECE_BYTES), (byte) => String.fromCharCode(byte)).join(""));
    return { ...fields, offset, data, last: offset === offsets.at(-1) };
  });
}

// Resolves to Python's reply to the last piece.
export async function sendFile(bytes, fields, channel) {
  const replies = await Promise.all(filePieces(bytes, fields).map((compose) => new Promise((resolve) => channel.ask(compose, resolve))));
  const refusal = replies.find(({ error }) => error);
  if (refusal) throw new Error(refusal.error);
  return replies.at(-1);
}

// Resolves to the text of a record or a map as any editor may have saved it.
export async function readTextFile(file, channel) {
  if (file.size > MAX_BYTES) throw new Error(`The file is larger than ${MAX_BYTES / 1e6} MB, so it was not opened.`);
  const { text } = await sendFile(new Uint8Array(await file.arrayBuffer()), { type: "file", name: file.name }, channel);
  return text;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
