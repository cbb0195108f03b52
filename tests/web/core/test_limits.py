from scorebook.web.core.limits import MOST_AT_ONCE
from tests.samples import LONG_CSV


def test_import_pages_that_nobody_reads_are_limited_and_give_their_places_back(table):
    preview = table.open(f"{table.book}/import").press("Preview", cells=LONG_CSV).url
    for _ in range(2):
        unread = [table.client.get(preview) for _ in range(MOST_AT_ONCE)]
        assert [reply.status_code for reply in unread] == [200] * MOST_AT_ONCE
        assert "Scorebook is busy" in table.open(preview).alert
        for reply in reversed(unread):
            reply.close()
    assert table.follow("Try again").status == 200
