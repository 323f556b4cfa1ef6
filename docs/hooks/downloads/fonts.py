"""The PDF's fonts. All come from Python packages, so it looks the same on every machine."""

from pathlib import Path

import matplotlib

from hooks.downloads.chinese_font import save_chinese_font

_STYLES = ("", "font-weight: bold", "font-style: italic", "font-weight: bold; font-style: italic")
_FAMILIES = {
    "Book Serif": ("STIXGeneral", "STIXGeneralBol", "STIXGeneralItalic", "STIXGeneralBolIta"),
    "Book Sans": ("DejaVuSans", "DejaVuSans-Bold"),
    "Book Mono": ("DejaVuSansMono", "DejaVuSansMono-Bold", "DejaVuSansMono-Oblique"),
}
_CHINESE = {
    # Its √, ‖ and ≤ are as wide as a character, so it gives only letters and punctuation.
    "Book Chinese": "unicode-range: U+0-A0, U+C0-D6, U+D8-F6, U+F8-24F, U+2013-2014, U+2018-201D, "
    "U+2026, U+2E80-10FFFF",
    "Book Chinese Mono": "unicode-range: U+2E80-10FFFF; size-adjust: 120.4%",  # two cells wide
}


def font_faces(text: str, scratch: Path) -> str:
    """Return the `@font-face` rules; a Chinese font for `text` is written to `scratch`."""
    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    faces = [
        (family, folder / f"{file}.ttf", style)
        for family, files in _FAMILIES.items()
        for file, style in zip(files, _STYLES, strict=False)
    ]
    save_chinese_font(text, scratch / "chinese.ttf")
    faces += [(family, scratch / "chinese.ttf", style) for family, style in _CHINESE.items()]
    return "\n".join(
        f'@font-face {{ font-family: "{family}"; src: url("{file.as_uri()}"); {style} }}'
        for family, file, style in faces
    )
