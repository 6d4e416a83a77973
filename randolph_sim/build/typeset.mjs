// Turns TeX into MathML: node typeset.mjs TEMML_FOLDER, beside `request`, a JSON list of [TeX, whether displayed].
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const temml = (await import(pathToFileURL(join(process.argv[2], "temml.mjs")))).default;

function typeset([tex, displayMode]) {
  try {
    return { mathml: temml.renderToString(tex, { displayMode, throwOnError: true }) };
  } catch (error) {
    return { error: error.message.trim() };
  }
}

writeFileSync("result", JSON.stringify(JSON.parse(readFileSync("request", "utf8")).map(typeset)));
