"""Making theme packs."""

import io
import zipfile

from PIL import Image

from game.themes.library import load_theme

BUILT_IN = ["classic", "steel", "sonar", "heat", "high-contrast", "icebreaker", "plain"]
PINK, TEAL = (255, 0, 128), (0, 128, 128)
BOARD = "*.... ..... ...*."


def png(colour, size=(8, 8), mode="RGB"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).convert(mode, palette=Image.Palette.ADAPTIVE).save(file, "PNG")
    return file.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


PACK = {"theme.toml": 'name = "Pink"\n', "sprites/covered.png": png(PINK)}


def folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def zipped(path, files):
    with zipfile.ZipFile(path := path.with_suffix(".ZIP"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def middle(theme, name):
    return theme.sprite(name, (40, 40), "stretch").get_at((20, 20))[:3]


def saved(kind, *colours, size=(8, 8), **options):
    """A picture in any format, with a frame for each colour."""
    first, *others = (Image.new("RGB", size, colour) for colour in colours)
    more = {"save_all": True, "append_images": others} if others else {}
    first.save(file := io.BytesIO(), kind, **more, **options)
    return file.getvalue()


def theme_with(path, files, lines="", save=folder):
    """A pack of today's format, with these lines in its manifest."""
    manifest = {"theme.toml": f'name = "Mine"\nformat = 2\n{lines}'}
    return load_theme(str(save(path / "pack", manifest | files)))
