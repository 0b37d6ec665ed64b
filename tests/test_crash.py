import pygame

from game.ui.loop import Loop


def test_an_unexpected_error_writes_a_log_and_says_where(cli, home, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: boxes.append(words[1]))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(Loop, "run", lambda _: 1 / 0)
    status, _, err = cli("play", "--level", "expert")
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert (status, err.count("\n")) == (1, 1)
    assert str(log) in err
    assert str(log) in boxes[0]
