"""Brings the .po files up to date with the source, and compiles the .mo files.

A text belongs to the nearest `locale` or `assets/locale` folder above its file, and otherwise to
the one in `ui`.
"""

import argparse
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from kakerlak.ui.translation import LANGUAGES

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "firmware/kakerlak"
LOCALE = SOURCE / "ui/locale"
LOCALES = sorted(path for top in ("firmware", "sim") for path in (ROOT / top).rglob("locale"))
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_HEADER = """\
# Model-made, and not yet read by a native speaker. After a change, run: make translations
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def template(locale: Path | None = None) -> Catalog:
    """Returns the texts of one `locale` folder, or else all the firmware's."""
    catalogue = Catalog()
    source = SOURCE if locale in (None, LOCALE) else _home_of(locale)
    for path, _line, text, *_ in extract.extract_from_dir(source):
        if locale is None or _locale_of(source / path) == locale:
            catalogue.add(text, locations=[(path, 0)])
    return catalogue


def _locale_of(path: Path) -> Path:
    homes = {_home_of(locale): locale for locale in LOCALES}
    return next((homes[up] for up in path.parents if up in homes), LOCALE)


def _home_of(locale: Path) -> Path:
    """Returns the folder whose texts a `locale` folder holds."""
    return locale.parents[locale.parent.name == "assets"]


def read(language: str, locale: Path = LOCALE) -> Catalog:
    path = locale / f"{language}.po"
    text = path.read_bytes() if path.exists() else _HEADER.format(language=language).encode()
    return pofile.read_po(BytesIO(text), locale=language, abort_invalid=True)


def write(catalogue: Catalog, language: str, locale: Path) -> None:
    body = BytesIO()
    pofile.write_po(body, catalogue, width=100, omit_header=True, ignore_obsolete=True)
    text = _HEADER.format(language=language) + body.getvalue().decode().rstrip() + "\n"
    (locale / f"{language}.po").write_text(text, encoding="utf-8", newline="\n")
    # With a fixed date, the same texts compile to the same bytes.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    with (locale / f"{language}.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, help="only those below it")
    folder = parser.parse_args().folder.resolve()
    for locale in LOCALES:
        if locale.resolve().is_relative_to(folder):
            texts = template(locale)
            for language in TRANSLATED:
                catalogue = read(language, locale)
                catalogue.update(texts, no_fuzzy_matching=True)
                write(catalogue, language, locale)


if __name__ == "__main__":
    main()
