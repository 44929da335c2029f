import codecs
from pathlib import Path

import pytest

from kakerlak.textfile import TextFileError, read_text

TEXT = "# Søren’s “køkken” – 5 €\n[salad]\n\nseconds = 3\n"
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF8 * 2, "utf-8"),
    (b"", "cp1252"),
    (codecs.BOM_UTF8, "cp1252"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]


@pytest.fixture
def decode(tmp_path):
    def decode(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file", limit=len(data))

    return decode


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_every_encoding_and_line_end_reads_the_same(decode, mark, encoding, line_end):
    assert decode(mark + TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_files_that_were_joined_with_copy(decode, encoding):
    assert decode(TEXT.encode(encoding) * 2 + b"\x1a") == TEXT * 2


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_an_empty_file(decode, data):
    assert decode(data) == ""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ['voices = "€5"\n', "echo “x”", "echo ½ …\n", "wait 500", "#€", "echo “CAFÉ”"]
)
def test_a_very_short_file_is_not_garbled(decode, text, encoding):
    assert decode(text.encode(encoding)) == text


def test_text_after_a_ctrl_z_is_not_dropped(decode):
    assert decode(b"a\n\x1ab\n") == "a\n\x1ab\n"


@pytest.mark.parametrize("encoding", ["cp850", "cp1250", "cp1251", "shift_jis"])
def test_another_code_page_garbles_only_the_letters_outside_ascii(decode, encoding):
    comment = "# Küche Kuchyň Кухня 台所".encode(encoding, errors="ignore")
    assert decode(comment + b"\r\nseconds = 3\r\n").split("\n")[1:] == ["seconds = 3", ""]


@pytest.mark.parametrize(
    "data",
    [
        b"{\\rtf1\\ansi seconds = 3}",
        b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00",
        bytes(64),
        "seconds".encode("utf-16")[:-1],
        # What `>>` does in Windows PowerShell 5.
        b"[salad]\r\n" + "seconds = 3\r\n".encode("utf-16-le"),
        TEXT.encode() * 20 + "beat = 1\r\n".encode("utf-16-le"),
    ],
    ids=["rtf", "docx", "zeros", "cut", "appended", "long"],
)
def test_what_is_not_plain_text_is_refused(decode, data):
    with pytest.raises(TextFileError, match="save it as plain text, in UTF-8"):
        decode(data)


def test_the_limit_is_in_bytes(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"x" * 1000)
    assert read_text(path, limit=1000) == "x" * 1000
    with pytest.raises(TextFileError, match="over the limit of 999 bytes"):
        read_text(path, limit=999)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless file")
def test_an_endless_file_is_refused():
    with pytest.raises(TextFileError, match="over the limit"):
        read_text(Path("/dev/zero"), limit=1000)


@pytest.mark.parametrize(
    ("name", "cause"), [("none", "no such file"), (".", "is a folder"), ("binary", "not plain")]
)
def test_a_refusal_names_the_file(tmp_path, name, cause):
    (tmp_path / "binary").write_bytes(bytes(9))
    with pytest.raises(TextFileError, match=cause) as caught:
        read_text(tmp_path / name, limit=100)
    assert str(caught.value).startswith(f"{tmp_path / name}: ")
