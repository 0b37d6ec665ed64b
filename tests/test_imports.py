import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp


def test_no_module_imports_itself_by_any_way_round():
    """Imports for types and inside functions count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    needs = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(needs).static_order())) == len(needs) > 200
    assert graph.find_modules_that_directly_import("game.ui.app") == {"game.ui.launch"}


def test_no_two_public_classes_share_a_name():
    names = Counter(
        node.name
        for path in (Path(__file__).parents[1] / "game").rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []
