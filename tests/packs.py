"""Making theme packs."""

import io
import zipfile

from PIL import Image

BUILT_IN = ["classic", "steel", "sonar", "heat", "high-contrast"]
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
