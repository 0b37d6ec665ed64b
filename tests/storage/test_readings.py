"""What an earlier version worked out from a game is worked out again, and its note goes."""

from contextlib import closing

from game.storage import mistakes, past
from game.storage.history import History
from tests.homes import WITH_EVERYTHING, copy_history


def cached(db):
    query = "SELECT name FROM notes WHERE name GLOB 'evidence *' OR name GLOB 'mistakes *'"
    return {name for (name,) in db.execute(query)}


def make_stale(db):
    query = (
        "UPDATE notes SET name = replace(name, :new, :old), value = '[]' WHERE instr(name, :new)"
    )
    db.executemany(
        query,
        [{"new": "evidence 3", "old": "evidence 2"}, {"new": "mistakes 3", "old": "mistakes 1"}],
    )
    db.execute("INSERT INTO notes VALUES ('evidence 3 gone 1', '{}'), ('mistakes 3 gone 1', '[]')")


def test_stale_notes_are_replaced_however_old_their_games(home, monkeypatch):
    copy_history(home, WITH_EVERYTHING / "history.sqlite")
    with closing(History(home, print)) as history:

        def read():
            sources = [position.source for position in mistakes.waiting(history, "mistakes")]
            return past.StoredPast(history).evidence(), sources, history.ask(cached).result()

        first = read()
        assert len(first[0]) > 5
        assert {name[:10] for name in first[2]} == {"evidence 3", "mistakes 3"}
        history.note(make_stale)
        assert not history.ask(cached).result() & first[2]
        monkeypatch.setattr(past, "_MOST_UNREAD", 1)
        assert read() == first
