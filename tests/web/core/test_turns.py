import threading

from scorebook.web.core import turns


def test_long_work_takes_no_step_while_a_request_is_being_answered(monkeypatch):
    monkeypatch.setattr(turns, "_LONGEST_WAIT_SECONDS", 60)
    order, shared = [], turns.Turns()

    def export():
        with shared.long_work():
            order.extend(shared.in_spare_time(["step"]))

    exporting = threading.Thread(target=shared.put_first(export))

    def page():
        exporting.start()
        exporting.join(0.1)
        order.append("page")

    shared.put_first(page)()
    exporting.join()
    assert order == ["page", "step"]
