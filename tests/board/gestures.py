"""Drags by mouse and by finger. Playwright's own touch screen can only tap."""

STEPS = 8


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=STEPS)
    page.mouse.up()


class Finger:
    """Real touches, which the browser may take for scrolling."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, end):
        self.send("touchStart", start)
        for step in range(1, STEPS + 1):
            self.send(
                "touchMove", [here + (there - here) * step / STEPS for here, there in zip(start, end, strict=True)]
            )
        self.send("touchEnd")

    def pinch(self, start, gaps):
        """One finger comes down at `start`, and a second to its right, which moves through these distances from it."""
        x, y = start
        self.send("touchStart", start)
        self.send("touchStart", start, (x + gaps[0], y))
        for gap in gaps[1:]:
            self.send("touchMove", start, (x + gap, y))
        self.send("touchEnd")
