"""Measures a table: what is out of sight, covered or cut off, and where its parts are."""

SIZES = [(360, 640), (768, 1024), (1280, 720), (640, 360)]

MEASURE = """async () => {
  const root = document.querySelector("[data-randolph]");
  for (const _ of [1, 2]) {
    await new Promise((done) => requestAnimationFrame(done));
    for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  }
  const faults = [], places = {};
  const name = (node) => node.dataset.target ?? node.getAttribute("aria-label") ?? node.className;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const parts = ".rnd-stage, .rnd-words, .rnd-hourglass, .rnd-tray, button:not(.rnd-pad *), .rnd-entry input";
  for (const node of shown(parts)) {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    if (Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 1) faults.push(`out of sight: ${name(node)}`);
    if (node.matches("button") && Math.min(width, height) < 43) faults.push(`small: ${name(node)}`);
  }
  for (const node of shown(".rnd-words, .rnd-choices, .rnd-seats li, .rnd-learn")) {
    if (node.scrollHeight > node.clientHeight + 2) faults.push(`cut off: ${node.innerText}`);
  }
  const covered = root.querySelector(".rnd-overlay:not([hidden])");
  for (const node of shown("[data-target]:not(.rnd-zone)")) {
    const { x, y, width, height } = (node.querySelector(".rnd-ring") ?? node).getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!top?.closest("[data-target]") && !covered) faults.push(`covered: ${name(node)}`);
  }
  for (const part of ["stage", "prompt", "tools"]) {
    const { x, y, width, height } = root.querySelector(`.rnd-${part}`).getBoundingClientRect();
    places[part] = [x, y, width, height].map(Math.round);
  }
  if (Math.min(...places.stage.slice(2)) < 215) faults.push(`the picture is only ${places.stage.slice(2)}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return { faults, places };
}"""


class Layout:
    """Compares each measure with the first one at that size."""

    def __init__(self, page):
        self.page = page
        self.first = {}
        self.faults = []

    def check(self, moment, sizes=SIZES):
        self.page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
        for width, height in sizes:
            if self.page.viewport_size != {"width": width, "height": height}:
                self.page.set_viewport_size({"width": width, "height": height})
            measured = self.page.evaluate(MEASURE)
            first = self.first.setdefault((width, height), measured["places"])
            shifts = [
                f"{part} went from {first[part]} to {now}"
                for part, now in measured["places"].items()
                if now != first[part]
            ]
            self.faults += [f"{width}×{height}, {moment}: {fault}" for fault in measured["faults"] + shifts]
