"""Asks axe-core what would keep a reader out of a page: all its usual rules whose faults are grave."""

import functools

from playwright.sync_api import expect

from randolph_sim.build import vendor

AXE = vendor.Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
GRAVE = ["serious", "critical"]
SCHEMES = ("light", "dark")
WIDTHS = (360, 1440)  # from 1440 px a page has both its side columns
VIOLATIONS = """async ([within, grave]) => {
  await new Promise((laidOut) => requestAnimationFrame(() => requestAnimationFrame(laidOut)));
  const ends = (change) => change.effect.getComputedTiming().endTime < Infinity;
  for (const change of document.getAnimations().filter(ends)) change.finish();
  const mild = axe._audit.rules.filter(({ impact }) => impact && !grave.includes(impact));
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  const options = { rules, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run(within === ":root" ? document : within, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ impact, html, failureSummary }) => ({ rule: id, impact, html, why: failureSummary })));
}"""


@functools.cache
def _script():
    return (vendor.fetch(AXE, report=lambda text: None) / "axe.min.js").read_text(encoding="utf-8")


def violations(page, within):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script())
    return page.evaluate(VIOLATIONS, [within, GRAVE])


def check(page, within=":root"):
    found = [fault for fault in violations(page, within) if fault["impact"] in GRAVE]
    where = f"{page.url}, {page.get_attribute('html', 'data-theme')}, {page.viewport_size['width']} px"
    assert not found, "\n".join([where, *(f"{f['rule']}: {f['html'][:200]}\n{f['why']}" for f in found[:10])])


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")


def check_both_looks(page, within=":root"):
    """Narrow in one scheme and wide in the other, with everything that folds unfolded."""
    unfold(page)
    for width, scheme in zip(WIDTHS, SCHEMES, strict=True):
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        check(page, within)


def scheme_of(name, names):
    """Neighbours in a list of pages get different schemes, so that one look at each tries both."""
    return SCHEMES[list(names).index(name) % len(SCHEMES)]
