from collections import Counter
from gettext import GNUTranslations
from string import Formatter

import pytest

from kakerlak.ui import font
from tools import translations


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", translations.TRANSLATED)
@pytest.mark.parametrize("locale", translations.LOCALES, ids=lambda path: path.parent.name)
def test_every_text_is_translated_compiled_and_in_the_font(language, locale):
    catalogue = translations.read(language, locale)
    with (locale / f"{language}.mo").open("rb") as file:
        compiled = GNUTranslations(file)
    _, ngettext = compiled.gettext, compiled.ngettext
    for wanted in filter(lambda message: message.id, translations.template(locale)):
        english, message = forms(wanted.id), catalogue.get(wanted.id)
        assert message, f"run `make translations`: {english}"
        assert all(forms(message.string)), english
        shown = (ngettext(*english, 1), ngettext(*english, 2)) if english[1:] else (_(*english),)
        assert shown == forms(message.string), "run `make translations`"
        for text in shown:
            assert fields(text) == fields(english[-1])
            assert all(map(font.has_glyph, text.replace("\n", ""))), text


@pytest.mark.parametrize("locale", translations.LOCALES, ids=lambda path: path.parent.name)
def test_no_sentence_is_copied_from_one_translation_to_another(locale):
    sentences = Counter(
        text
        for language in translations.TRANSLATED
        for text in {forms(message.string)[0] for message in translations.read(language, locale)}
        if len(text.split()) > 2
    )
    assert [text for text, count in sentences.items() if count > 1] == []
