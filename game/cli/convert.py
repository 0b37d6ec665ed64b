"""`minesweeper convert`"""

from argparse import Namespace

from game.errors import UserError
from game.formats import files
from game.storage.disk import replace_file


def run(options: Namespace) -> int:
    target, suffix = options.out, options.out.suffix.lower()
    if target.exists() and not options.force:
        raise UserError(f"{target} exists already; --force replaces it")
    content = files.load(options.source)
    if suffix in (".png", ".gif"):
        from game.themes.library import load_theme
        from game.ui.export import export

        theme = load_theme(options.theme)
        with files.naming(target):
            data = export(content, suffix, theme)
    else:
        with files.naming(target):
            data = files.encode(content, suffix)
    with files.naming(target):
        (replace_file if options.force else files.write_new)(target, data)
    return 0
