"""A line's shape is the line with every digit set to 0. A large log has few of them."""

from string import ascii_letters

SHAPE = bytes.maketrans(b"123456789", b"000000000")
# A shape's skeleton has every letter and digit the same as well.
SKELETON = bytes.maketrans(f"{ascii_letters}0".encode(), b"a" * 53)


def shape_of(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape").translate(SHAPE)
