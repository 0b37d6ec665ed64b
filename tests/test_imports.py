from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_way_round():
    """Imports for types and inside functions count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    needs = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(needs).static_order())) == len(needs) > 200
    assert graph.find_modules_that_directly_import("game.ui.app") == {"game.ui.launch"}
