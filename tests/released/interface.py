"""Writes down what programs may rely on in a checkout, and finds what of that no longer holds.

    python tests/released/interface.py write CHECKOUT > tests/released/interface-COMMIT.txt
    python tests/released/interface.py check tests/released/interface-*.txt

`check` looks at the installed package, and needs nothing else. The text has a section for each
module, then for commands, routes and config keys. `=...` marks a parameter with a default.
"""

import ast
import dis
import importlib
import inspect
import re
import sys
import tempfile
import typing
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from pkgutil import resolve_name

import click
from pydantic import BaseModel

PACKAGES = ("engine", "pbem")
NEEDS = " needs "


def describe(checkout):
    """The checkout must be first on `sys.path`."""
    sections = {}
    for file in sorted(one for name in PACKAGES for one in (checkout / name).rglob("*.py")):
        name = ".".join(file.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__")
        if "._" not in name:
            sections[name] = list(python_names(importlib.import_module(name)))
    sections |= {title: sorted(set(lines())) for title, lines in OUTSIDE_PYTHON.items()}
    return "\n".join("\n".join([f"[{title}]", *lines, ""]) for title, lines in sections.items())


def breaks(text):
    """One sentence for each line of the text that the present code does not keep."""
    found = []
    for section in text.split("\n\n"):
        heading, *lines = section.splitlines()
        title = heading.strip("[]")
        if title in OUTSIDE_PYTHON:
            troubles = listed_breaks(set(lines), set(OUTSIDE_PYTHON[title]()))
        else:
            troubles = module_breaks(title, lines)
        found += [f"{title}: {trouble}" for trouble in troubles]
    return found


def python_names(module):
    for name in sorted(_public(_defined(module))):
        value = getattr(module, name)
        if not _is_ours(value):
            yield name + _signature(value)
            continue
        yield f"class {name}{_signature(value)}"
        if value.__module__ == module.__name__:
            for member in sorted(_public(_members(value))):
                yield f"{name}.{member}{_signature(getattr(value, member, None))}"


def _public(names):
    return {name for name in names if not name.startswith("_")}


def _defined(module):
    """A package also offers what it imports from inside itself."""
    names = set(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            parts = (part for target in targets for part in ast.walk(target))
            names |= {p.id for p in parts if isinstance(p, ast.Name) and type(p.ctx) is ast.Store}
        elif isinstance(node, ast.ImportFrom) and node.module.startswith(f"{module.__name__}."):
            names |= {one.asname or one.name for one in node.names}
    return names


def _is_ours(value):
    return isinstance(value, type) and value.__module__.split(".")[0] in PACKAGES


def _members(cls):
    """Methods, properties, fields, and the attributes that the constructor sets."""
    names = set()
    for owner in filter(_is_ours, cls.__mro__):
        names |= {*vars(owner), *inspect.get_annotations(owner)}
        if inspect.isfunction(constructor := vars(owner).get("__init__")):
            names |= {
                step.argval
                for before, step in pairwise(dis.get_instructions(constructor))
                if step.opname == "STORE_ATTR" and before.argrepr.split(", ")[-1] == "self"
            }
    return names - {"model_config", "model_post_init"}  # pydantic's own


def _signature(value):
    """Empty for what is neither a function nor a class of ours."""
    if not (_is_ours(value) or (callable(value) and inspect.isroutine(value))):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # written in C
        return ""
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in parameters
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def module_breaks(name, lines):
    try:
        module = importlib.import_module(name)
    except ImportError as error:
        return [f"does not import ({error})"]
    return [f"{line} {trouble}" for line in lines if (trouble := _trouble(module, line))]


def _trouble(module, line):
    is_class, name, member, signature = re.fullmatch(r"(class )?(\w+)\.?(\w*)(.*)", line).groups()
    try:
        value = getattr(module, name)
    except (AttributeError, ImportError):
        return None if member else "is gone"  # a lost class is reported once
    if is_class and not isinstance(value, type):
        return "is no longer a class"
    if member:
        if not hasattr(value, member) and member not in _members(value):
            return "is gone"
        value = getattr(value, member, None)
        if not signature and inspect.isfunction(value):
            return "has become a method"
    if signature and not callable(value):
        return "can no longer be called"
    if signature and not _takes_the_same_calls(value, signature):
        return f"is now {_signature(value)}"
    return None


def _takes_the_same_calls(function, signature):
    old = inspect.signature(eval(f"lambda {signature[1:-1]}: None")).parameters.values()
    new = inspect.signature(function)
    places = {name: place for place, name in enumerate(new.parameters)}
    for place, one in enumerate(old):
        if one.kind is one.POSITIONAL_OR_KEYWORD and places.get(one.name, place) != place:
            return False
        collects = one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        if collects and one.kind not in {other.kind for other in new.parameters.values()}:
            return False
    every = [one for one in old if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    fewest = [one for one in every if one.default is one.empty]
    kinds = inspect.Parameter
    try:
        for given in (every, fewest):
            for last_by_place in (kinds.POSITIONAL_ONLY, kinds.POSITIONAL_OR_KEYWORD):
                by_name = {one.name: one for one in given if one.kind > last_by_place}
                new.bind(*(one for one in given if one.name not in by_name), **by_name)
    except TypeError:
        return False
    return True


def listed_breaks(released, present):
    """A line is lost, or something released needs what it did not need."""
    lost = [f"{line} is gone" for line in released - present if NEEDS not in line]
    new = [line for line in present - released if line.partition(NEEDS)[0] in released]
    return sorted(lost + [line.replace(NEEDS, " now needs ") for line in new])


def commands(command=None, path="pbem"):
    command = command or resolve_name("pbem.cli:pbem")
    yield path
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for one in command.params:
        if one in arguments:
            spellings = [f"argument {arguments.index(one) + 1} {one.name.upper()}"]
        else:
            spellings = [flag + " VALUE" * (not one.is_flag) for flag in one.opts]
        yield from (f"{path} {spelling}" for spelling in spellings + one.secondary_opts)
        if one.multiple or one.nargs < 0:
            yield f"{path} {spellings[0]} repeated"
        if one.envvar:
            yield f"{path} ${one.envvar}"
        if one.required:
            yield f"{path}{NEEDS}{spellings[0]}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def routes():
    # Released names, since this runs on every checkout.
    make_judge = resolve_name("pbem.judge.context:Judge")
    with tempfile.TemporaryDirectory() as folder:
        config = resolve_name("pbem.config:Config").practice(Path(folder))
        with closing(make_judge(config)) as judge:
            rules = resolve_name("pbem.web.app:create_app")(judge).url_map.iter_rules()
    for rule in rules:
        path = re.sub(r"\w+>", ">", rule.rule)  # a visitor never sees a variable's name
        yield from (f"{path} {method}" for method in rule.methods - {"HEAD", "OPTIONS"})


def config_keys(model=None, path="config"):
    model = model or resolve_name("pbem.config:Config")
    if kind := model.model_fields.get("kind"):
        path += f".<{typing.get_args(kind.annotation)[0]}>"
    yield path
    if secret := getattr(model, "secret", None):
        yield f"{path}.{secret}_env"
    for name, field in model.model_fields.items():
        key = f"{path}.{field.alias or name}"
        yield key
        if field.is_required():
            yield f"{path}{NEEDS}{name}"
        for part in _parts(field.annotation):
            if isinstance(part, str):
                yield f'{key} = "{part}"'
            elif isinstance(part, type) and issubclass(part, BaseModel):
                yield from config_keys(part, key)


def _parts(annotation):
    yield annotation
    for argument in typing.get_args(annotation):
        yield from _parts(argument)


OUTSIDE_PYTHON = {"commands": commands, "routes": routes, "config keys": config_keys}


@click.group(help=__doc__)
def main():
    pass


@main.command()
@click.argument("checkout", type=click.Path(exists=True, resolve_path=True, path_type=Path))
def write(checkout):
    sys.path.insert(0, str(checkout))
    click.echo(describe(checkout), nl=False)


@main.command()
@click.argument("files", type=click.File(encoding="utf-8"), nargs=-1, required=True)
def check(files):
    if found := [one for file in files for one in breaks(file.read())]:
        sys.exit("\n".join(found))
    click.echo("Every released name, command, route and config key is still there.")


if __name__ == "__main__":
    main()
