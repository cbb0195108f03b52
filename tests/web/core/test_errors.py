def test_a_form_without_its_token_is_refused_and_can_be_sent_again(table):
    address, fields = table.open(f"{table.game}/seating").form("Save", dealer=0)
    assert table.send((address, fields | {"csrf_token": "stale"})).status == 400
    assert table.press("Try again").asked == ("call", "Ravi")


def test_a_huge_request_is_refused_with_the_limit(table):
    table.open(f"{table.game}/details").press("Save", note="x" * 70_000)
    assert (table.status, table.alert) == (413, "That is more than the 64 kB allowed here.")
