"""Looking into a language's Fluent files."""

from functools import cache

from fluent.syntax import ast

from bridge.language.catalogue import Items, Language, read_resources


def within(node, kind):
    nodes = node if isinstance(node, list) else [node]
    return [found for each in nodes for found in _descendants(each) if isinstance(found, kind)]


@cache
def _descendants(node):
    """The node too."""
    values = (value if isinstance(value, list) else [value] for value in vars(node).values())
    children = (each for value in values for each in value if isinstance(each, ast.BaseNode))
    return [node, *(found for child in children for found in _descendants(child))]


class Catalogue:
    def __init__(self, tag):
        self.tag = tag
        self.entries = [entry for resource in read_resources(tag) for entry in resource.body]
        self.messages = {e.id.name: e for e in self.entries if isinstance(e, ast.Message)}

    def reached(self, node, kind):
        """Within the node, or the messages that it refers to."""
        referred = (self.messages[each.id.name] for each in within(node, ast.MessageReference))
        return within(node, kind) + [e for each in referred for e in self.reached(each, kind)]

    def variables(self, node):
        return {each.id.name for each in self.reached(node, ast.VariableReference)}

    def every_variant(self):
        """Each pattern of each message, worded by itself."""
        arguments = {name: self._arguments(message) for name, message in self.messages.items()}
        patterns = [
            (name, pattern)
            for name, message in self.messages.items()
            for pattern in within(message, ast.Pattern)
        ]
        alone = [ast.Message(ast.Identifier(f"v{n}"), p) for n, (_, p) in enumerate(patterns)]
        language = Language(self.tag, [ast.Resource([*self.entries, *alone])])
        for n, (name, _) in enumerate(patterns):
            yield name, language.text(f"v{n}", arguments[name], "slash")

    def _arguments(self, message):
        """A list or a number for each variable that a function needs as one."""
        arguments = dict.fromkeys(self.variables(message), "2")
        for call in self.reached(message, ast.FunctionReference):
            for variable in within(call.arguments.positional, ast.VariableReference):
                if call.id.name in ("AND", "OR", "JOIN", "COUNT"):
                    arguments[variable.id.name] = Items(["a", "b"])
                elif call.id.name in ("TIME", "NUMBER"):
                    arguments[variable.id.name] = 2
        return arguments
