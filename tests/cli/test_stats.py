import csv
import io

from tests.homes import copy_history, opened, stored


def test_stats_prints_a_table_and_csv_whose_text_stays_text(home, cli):
    assert cli("stats")[1] == "No games yet.\n"
    copy_history(home)
    first_board = " ".join(cli("stats")[1].splitlines()[1].split())
    assert first_board.startswith("Intermediate 21.00 s 3 33% 0 1 ")
    with opened(home) as db:
        db.execute("UPDATE games SET first_result = '=1+1' WHERE id = 2")
    rows = list(csv.DictReader(io.StringIO(cli("stats", "--csv")[1])))
    assert [row["first_result"] for row in rows] == ["won", "'=1+1", "lost"]
    assert list(rows[0]) == list(stored(cli)[0])
