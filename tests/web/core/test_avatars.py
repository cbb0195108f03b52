from tests.samples import CROWD, TAPS


def avatars(visitor):
    found = visitor.page.select(".person")
    return {each.bdi.text: (each.span["data-initial"], each.span["class"][1]) for each in found}


def test_ten_people_have_ten_colours_and_keep_them_in_any_seat(visitor):
    visitor.start("judgement", CROWD)
    marks = avatars(visitor.open(f"{visitor.book}/players"))
    assert len({colour for _, colour in marks.values()}) == 10
    visitor.start(names=CROWD[:5:-1], at=f"{visitor.book}/new", rounds=1).tap(*TAPS[:8])
    assert [f"colour-{n}" for _, n in visitor.state["colours"]] == [
        marks[n][1] for n in CROWD[:5:-1]
    ]


def test_a_new_name_keeps_the_colour_and_gives_a_new_initial(table):
    colour = avatars(table.open(f"{table.book}/players"))["Ravi"][1]
    table.open(f"{table.book}/players/2").press("Rename", name="प्रकाश")
    assert avatars(table)["प्रकाश"] == ("प्र", colour)


def test_a_merge_leaves_everyone_elses_colour(table):
    table.start(names=CROWD[4:8], at=f"{table.book}/new")
    before = avatars(table.open(f"{table.book}/players"))
    table.open(f"{table.book}/players/2").press("Merge", into="5", sure="on")
    assert avatars(table) == {name: mark for name, mark in before.items() if name != "Ravi"}
