"""gettext, with the language as a setting that can change while the console runs."""

import gettext
from contextlib import suppress
from functools import cache
from io import BytesIO

from kakerlak.ui.package_files import read_package_file

LANGUAGES = {"en": "English", "da": "Dansk", "nl": "Nederlands", "de": "Deutsch"}

_catalogue = gettext.NullTranslations()
_language = "en"
_packages = ["kakerlak.ui"]


def add_catalogue(package: str) -> None:
    """Also looks texts up in this package's `locale` folder, if it has one."""
    if package and package not in _packages:
        _packages.append(package)
        use_language(_language)


def current_language() -> str:
    return _language


def use_language(language: str) -> None:
    global _catalogue, _language
    _catalogue, _language = catalogue(language), language


def catalogue(language: str) -> gettext.NullTranslations:
    """Returns a language's texts, whichever language is in use."""
    return _load(language, tuple(_packages))


@cache
def _load(language: str, packages: tuple[str, ...]) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()

    def read(package: str) -> gettext.GNUTranslations:
        compiled = read_package_file(package, f"locale/{language}.mo")
        return gettext.GNUTranslations(BytesIO(compiled))

    texts = read(packages[0])
    for package in packages[1:]:
        with suppress(FileNotFoundError, NotADirectoryError):
            texts.add_fallback(read(package))
    return texts


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text that is translated later, when it is drawn."""
    return message
