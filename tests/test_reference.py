"""The public names: each is documented, its examples run, and the reference is up to date."""

import doctest
import inspect
import re
from typing import get_origin

import pytest

import crazy8s
from tests.reference import GENERATED, MODULES, PAGE, PUBLIC, reference

DEFINED = {
    name: value
    for name, value in PUBLIC.items()
    if inspect.isfunction(value) or (inspect.isclass(value) and not get_origin(value))
}


def test_the_reference_is_up_to_date():
    """To rewrite it: python -m tests.reference"""
    assert PAGE.read_text(encoding="utf-8") == reference()


def test_the_reference_has_every_public_name_once():
    listed = " ".join(GENERATED.findall(PAGE.read_text(encoding="utf-8"))).split()
    assert sorted(listed) == sorted(PUBLIC)


@pytest.mark.parametrize(
    "name", [name for name in DEFINED if "pydantic." not in name or "Wire" in name]
)
def test_a_function_describes_its_arguments_and_has_an_example_and_every_example_runs(name):
    value, runner = DEFINED[name], doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for example in doctest.DocTestFinder().find(value, name, module=False, globs={}):
        runner.run(example)
    assert (bool(value.__doc__), runner.failures) == (True, 0)
    if inspect.isfunction(value):
        assert runner.tries > 0
        described = re.findall(r"^ +\**(\w+): ", value.__doc__, re.M)
        assert [each for each in inspect.signature(value).parameters if each not in described] == []


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_the_examples_in_a_modules_help_run(module):
    examples = doctest.DocTestParser().get_doctest(module.__doc__, {}, module.__name__, None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.failed == 0
    assert results.attempted or module is not crazy8s


def test_every_reason_is_explained():
    page = PAGE.read_text(encoding="utf-8")
    assert [each for each in crazy8s.Reason if f"{each.name} = '{each}'`: " not in page] == []
