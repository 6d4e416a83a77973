"""The book's API reference has every public name, and its examples are true."""

import doctest
import re

import pytest

import randolph_sim as rs
from randolph_sim import locator
from randolph_sim.build import reference

PAGE = (locator.book_dir() / "api.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```\{api\}\n(.*?)```", PAGE, re.DOTALL)
LINES = {line.split()[0]: line for block in BLOCKS for line in reference.lines_of(block)}
SLOW = ["rs.check", "rs.odds", "rs.solve"]


def entries(address):
    entry = reference.entry_for(LINES[address])
    return [entry, *entry.members]


def test_every_public_name_is_there_with_a_docstring_and_an_example():
    assert sorted(address for address in LINES if address.startswith("rs.")) == sorted(f"rs.{n}" for n in rs.__all__)
    assert [(address, entry.name) for address in LINES for entry in entries(address) if not entry.doc] == []
    assert [name for name in rs.__all__ if ">>> " not in entries(f"rs.{name}")[0].doc] == []


@pytest.mark.parametrize("name", ["Game", "State", "Sight", "Bot"])
def test_no_public_method_is_left_out(name):
    public = {method for method in reference.methods_of(getattr(rs, name)) if not method.startswith("_")}
    assert public - set(LINES[f"rs.{name}"].split()) == set()


def test_the_class_of_every_result_is_there():
    signatures = [entries(f"rs.{name}")[0].signature for name in rs.__all__]
    results = {word for signature in signatures for word in re.findall(r"[A-Z]\w+", signature.partition(" -> ")[2])}
    assert results - {address.rpartition(".")[2] for address in LINES} == {"DataFrame"}


@pytest.mark.parametrize("address", [pytest.param(a, marks=[pytest.mark.slow] if a in SLOW else []) for a in LINES])
def test_the_examples_are_true(address):
    runner, report = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS), []
    for entry in entries(address):
        runner.run(doctest.DocTestParser().get_doctest(entry.doc, {"rs": rs}, entry.name, None, 0), out=report.append)
    assert not runner.failures, "".join(report)
