"""gettext, with the language as a setting that can change while the console runs."""

import gettext
from functools import cache
from importlib.resources import files
from io import BytesIO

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
    first, *others = (files(package).joinpath(f"locale/{language}.mo") for package in packages)
    texts = gettext.GNUTranslations(BytesIO(first.read_bytes()))
    for path in others:
        if path.is_file():
            texts.add_fallback(gettext.GNUTranslations(BytesIO(path.read_bytes())))
    return texts


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text that is translated later, when it is drawn."""
    return message
