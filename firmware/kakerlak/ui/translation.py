"""gettext, with the language as a setting that can change while the console runs."""

import gettext
import locale
import logging
import warnings
from contextlib import suppress
from functools import cache
from io import BytesIO

from kakerlak.ui.package_files import read_package_file

log = logging.getLogger(__name__)

LANGUAGES = {"en": "English", "da": "Dansk", "nl": "Nederlands", "de": "Deutsch"}

_catalogue = gettext.NullTranslations()
_language = "en"
_packages = ["kakerlak.ui"]


def add_catalogue(package: str) -> None:
    """Also looks texts up in this package's `assets/locale` or `locale` folder."""
    if package and package not in _packages:
        _packages.append(package)
        use_language(_language)


def system_language() -> str:
    """Returns this computer's language if the console speaks it, and otherwise English."""
    # Unlike getlocale, this also knows Windows' language, and one whose locale is not installed.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        name, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        if name and name[:2] in LANGUAGES:
            return name[:2]
    return "en"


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
    texts = gettext.NullTranslations()
    for package in packages if language != "en" else ():
        for path in (f"assets/locale/{language}.mo", f"locale/{language}.mo"):
            try:
                compiled = read_package_file(package, path)
                texts.add_fallback(gettext.GNUTranslations(BytesIO(compiled)))
            except (FileNotFoundError, NotADirectoryError):
                pass
            except Exception as error:  # A damaged file raises errors of many kinds.
                log.warning("%s of %s cannot be read: %s", path, package, error)
    return texts


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text that is translated later, when it is drawn."""
    return message
