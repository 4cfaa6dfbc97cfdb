"""Laying pictures out on contact sheets."""

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _GAP, _CAPTION = 2000, 8, 22


def write_sheets(shots, size, name):
    """The paths of sheets that hold some pictures of one size, each under its file's name."""
    columns, rows = (6, 3) if size[0] < size[1] else (3, 5)
    width = _WIDTH // columns - _GAP
    height = width * size[1] // size[0]
    for number, first in enumerate(range(0, len(shots), columns * rows), 1):
        batch = shots[first : first + columns * rows]
        used = -(-len(batch) // columns)
        sheet = Image.new("RGB", (_WIDTH, used * (height + _CAPTION + _GAP)), "#222")
        for index, shot in enumerate(batch):
            row, column = divmod(index, columns)
            x, y = column * (width + _GAP), row * (height + _CAPTION + _GAP)
            ImageDraw.Draw(sheet).text((x, y + 2), shot.stem, font=ImageFont.load_default(16))
            with Image.open(shot) as picture:
                sheet.paste(picture.resize((width, height), Image.LANCZOS), (x, y + _CAPTION))
        sheet.save(path := name.with_name(f"{name.name}-{number}.png"))
        yield path
