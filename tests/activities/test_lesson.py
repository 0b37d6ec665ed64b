from game.activities import lesson
from game.solver.hint import Step, hint_for
from game.solver.odds import odds_of
from tests.driver import LEFT, RIGHT


def test_each_lesson_turns_on_its_own_idea():
    views = [lesson.ACTIVITY.new_game(None, n).board.view() for n in range(len(lesson.STEPS))]
    hints = [hint_for(view, odds_of(view)) for view in views]
    assert [(hint.step, hint.kind) for hint in hints] == [
        *[(Step.SINGLE, "safe"), (Step.SINGLE, "mine"), (Step.SINGLE, "safe")],
        *[(Step.PAIR, "safe"), (Step.PAIR, "mine"), (Step.TOTAL, "safe")],
    ]


def test_the_lesson_is_finished_by_doing_as_it_says_and_leaves_no_record(launch, cli):
    driver = launch()
    driver.choose("First lesson", "Skip")
    driver.lose()
    driver.choose("Try again")
    for _ in lesson.STEPS[1:]:
        while not driver.game.over:
            assert "guess" not in driver.words()
            cell, colour = driver.screen.stage.outlines[-1]
            driver.click(cell, RIGHT if colour == "bad" else LEFT)
        assert driver.game.result == "won"
        driver.keys("enter")
    assert driver.screen is driver.game_screen
    driver.close()
    assert cli("stats", "--json")[1] == ""
