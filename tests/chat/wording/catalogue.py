"""Reading the Fluent files as syntax, and making up arguments for their messages."""

from functools import cache
from itertools import product

from fluent.syntax import ast, parse, visitor
from fluent.syntax.serializer import serialize_expression

from bot.chat.wording import DEFAULT_LANGUAGE, LOCALES

PLURALS = {"zero", "one", "two", "few", "many", "other"}
COUNTS = (0, 1, 2, 5, 22, 72, 100)


@cache
def entries(language):
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return [(path.name, entry) for path in paths for entry in parse(path.read_text("utf-8")).body]


@cache
def messages(language):
    return {e.id.name: e for _, e in entries(language) if isinstance(e, ast.Message)}


class Parts(visitor.Visitor):
    """What a message is made of, through the messages that it refers to."""

    def __init__(self, language, key):
        self.variables, self.numbers, self.references, self.choices = set(), set(), set(), {}
        self.plurals = []
        """The variants of each choice by a number, and whether they print it."""
        self._language = language
        self.visit(messages(language)[key])

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)
        if message := messages(self._language).get(node.id.name):
            self.visit(message)

    def visit_TermReference(self, node):
        """A term sees none of the message's variables."""

    def visit_FunctionReference(self, node):
        self.numbers.update(argument.id.name for argument in node.arguments.positional)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        keys = {variant.key.name for variant in node.variants if hasattr(variant.key, "name")}
        if not isinstance(node.selector, ast.VariableReference):
            pass
        elif keys <= PLURALS:
            self.numbers.add(node.selector.id.name)
            printed = f"{{ ${node.selector.id.name} }}" in serialize_expression(node)
            self.plurals.append((node.variants, printed))
        else:
            self.choices.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


def samples(language, key, text="Ania"):
    """Arguments that between them reach every variant."""
    versions = [Parts(code, key) for code in {language, DEFAULT_LANGUAGE} if key in messages(code)]
    values = {name: [text] for parts in versions for name in sorted(parts.variables)}
    for name in values:
        if choices := {choice for parts in versions for choice in parts.choices.get(name, ())}:
            values[name] = sorted(choices)
        elif any(name in parts.numbers for parts in versions):
            values[name] = COUNTS
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def variants_of(language, key, given):
    """The given arguments, with each choice and count that the message offers in their place."""
    if key not in messages(language):
        return [given]
    parts = Parts(language, key)
    values = {
        name: sorted(parts.choices[name]) if name in parts.choices else [value]
        for name, value in given.items()
    }
    for name in parts.numbers & given.keys():
        if isinstance(given[name], int):
            values[name] = {given[name], *COUNTS[1:]}
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]
