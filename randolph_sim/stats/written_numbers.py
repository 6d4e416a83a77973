"""A number as a student writes it: 13/27, 0.48, 48%, 4 8/9, 1 - (5/6)^2 or "L = 8 turns"."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from randolph_sim.errors import RandolphError, quoted

LONGEST = 100  # characters
MOST_BITS = 10_000  # of a power, which could otherwise take for ever
SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "⁄": "/", ",": ".", "^": "**"})
OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Written(NamedTuple):
    """`slack` is one unit of a rounded number's last place, and 0 for a number that is meant exactly."""

    value: Fraction
    slack: Fraction = Fraction(0)

    def could_be(self, exact: Fraction | float) -> bool:
        """Rounded, or cut off. A float may also be out in its last bits."""
        error = abs(self.value - Fraction(exact))
        is_cut = error < self.slack and abs(self.value) < abs(Fraction(exact))
        return is_cut or error <= self.slack / 2 or error <= abs(float(exact)) * 1e-12


def read(answer: object) -> Written:
    if isinstance(answer, Fraction):
        return Written(answer)
    text = str(answer).strip()
    if not text or answer is ... or answer is None:
        raise RandolphError("Write your answer first.")
    if len(text) > LONGEST:
        raise RandolphError(f"An answer may have up to {LONGEST} characters.")
    if re.search(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)", text):
        raise RandolphError(f"The comma in {quoted(text)} could be a decimal point. Write a point, or leave it out.")
    bare = re.sub(r"^[A-Za-z]\w* *= *| +(?!percent|per cent|million|thousand|hundred)[A-Za-z]{3,}$", "", text)
    scale = Fraction(1, 100) if bare.endswith("%") else Fraction(1)
    plain = _plain(bare.removesuffix("%"))
    if decimal := re.fullmatch(r"[-+]?\d*(?:\.(\d*))?(?:[eE](-\d{1,2}))?", plain):
        places = len(decimal[1] or "") - int(decimal[2] or 0)
        slack = scale / 10**places if places or scale < 1 else Fraction(0)
        return Written(scale * _evaluated(re.sub(r"^([-+]?)0+(?=\d)", r"\1", plain), text), slack)
    return Written(scale * _evaluated(plain, text))


def _plain(text: str) -> str:
    """In Python's own notation."""
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", re.sub("[²³⁴-⁹]", r"^\g<0>", text))
    plain = unicodedata.normalize("NFKC", spaced).translate(SIGNS).strip()
    rooted = re.sub(r"√ *([\d.]+)", r"√(\1)", plain).replace("√", "sqrt")
    return re.sub(r"(\d+) +(\d+/\d+)", r"(\1+\2)", rooted)


def _evaluated(plain: str, text: str) -> Fraction:
    try:
        return _value(ast.parse(plain, mode="eval").body)
    except ZeroDivisionError:
        raise RandolphError(f"{quoted(text)} divides by zero.") from None
    except (SyntaxError, ValueError, OverflowError):
        raise RandolphError(f"{quoted(text)} is not a number. Write one like 3/8, 0.375 or 37.5%.") from None


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            return -_value(operand) if isinstance(sign, ast.USub) else _value(operand)
        case ast.Call(func=ast.Name(id="sqrt"), args=[operand]):
            return Fraction(math.sqrt(_value(operand)))
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            base, power = _value(left), _value(right)
            if power.denominator > 1:
                return Fraction(math.pow(base, power))
            if abs(power) * (abs(base.numerator) + base.denominator).bit_length() < MOST_BITS:
                return base ** int(power)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in OPERATIONS:
            return OPERATIONS[type(sign)](_value(left), _value(right))
    raise ValueError
