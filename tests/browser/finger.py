"""Raw, timed touches, which wait for nothing, as a real finger does not."""

import time


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, phone):
        self._devtools = phone.context.new_cdp_session(phone.page)

    def _send(self, kind, points, at):
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def down(self, spot, at=None):
        self._send("touchStart", [{"x": spot[0], "y": spot[1]}], at or time.time())

    def up(self, at=None):
        self._send("touchEnd", [], at or time.time())

    def tap(self, *spots, apart=0.0):
        """Each touch carries its own time, so a busy machine does not stretch the gaps."""
        start = time.time()
        for number, spot in enumerate(spots):
            at = start + number * apart
            time.sleep(max(at - time.time(), 0))
            self.down(spot, at)
            self.up(at)
