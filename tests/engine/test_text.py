import pytest

from randolph_sim.engine.text import decode
from randolph_sim.errors import RandolphError

ITALIAN, POLISH = "café\nperché\ncittà\n", "mąka\nłąka\nspać\nkot\nryba\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ITALIAN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        (POLISH, "iso8859-2"),
        ("žluťoučký\nkůň\nřeka\n", "cp1250"),
        ("GN[大局表];B[cc]C[可能]", "cp932"),
        ("", "utf-8"),
    ],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = "cat\n" * 60_000 + "café\n"
    assert decode(text.encode()) == text


def test_a_declared_encoding_comes_first():
    assert decode(b"spa\xe6", "ISO8859-2") == "spać"
    assert decode(b"spa\xe6", "ISO8859-1") == "spaæ"


@pytest.mark.parametrize("name", ["klingon", "base64", "a\0b"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(RandolphError, match="names an encoding that is not known"):
        decode(b"cat", name)


def test_a_picture_is_not_text():
    with pytest.raises(RandolphError, match="not a text file"):
        decode(b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(range(256)))
