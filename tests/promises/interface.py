"""The public interface as plain data, and what counts as breaking it."""

import inspect
import pkgutil
import re
from enum import EnumType
from importlib import import_module
from typing import get_args, get_type_hints

import typer
from fastapi import FastAPI

import waterbug
from waterbug import cli, environments, games
from waterbug.web import routes

_MEMBERS = {
    "Game": "name options seats",
    "GameEnv": "action_space last moves observation_space observe perfect_action render reset step",
    "Match": "advance copy game legal_moves load moves over play play_all position record redo "
    "result summary to_move undo",
    "Result": "reason winner",
    "Solution": "best depth exact expected_score grundy moves outcome remoteness score "
    "truncated win_probability",
}
_NOT_MADE_BY_USERS = {"Game", "Result", "Solution"}
_PRIVATE_PARAMETERS = {"Match.load": {"position", "moves_expected"}}
_LOWER_LIMITS = {"least", "minimum", "minLength", "min"}
_UPPER_LIMITS = {"most", "maximum", "exclusiveMaximum", "maxLength", "max"}


def breaking_changes(promised, now, where=""):
    """Each way in which `now` falls short of what was promised. It may offer more."""
    if not (isinstance(promised, dict) and isinstance(now, dict)):
        kept = _is_compatible(where.rpartition(" > ")[2], promised, now)
        return [] if kept else [f"{where} was {promised!r}, and is now {now!r}"]
    faults = []
    for key, value in promised.items():
        if key in now:
            faults += breaking_changes(value, now[key], f"{where} > {key}")
        elif key not in _LOWER_LIMITS | _UPPER_LIMITS:
            faults.append(f"{where} > {key} is gone")
    return faults


def _is_compatible(key, promised, now):
    if key == "required":
        return set(now) <= set(promised)
    if key == "in order":
        return now[: len(promised)] == promised
    if key == "any of":
        return set(promised) <= set(now)
    if key in _LOWER_LIMITS:
        return now <= promised
    if key in _UPPER_LIMITS:
        return now >= promised
    return now == promised


def interface():
    return {"python": _python(), "commands": _commands(), "games": _games(), "routes": _routes()}


def _python():
    game = waterbug.game("nim", piles=(1, 2))
    match = waterbug.Match(game)
    match.play_all("1:1 2:2")
    samples = [game, match, match.result, waterbug.solve(game), environments.GameEnv(game)]
    public = {name: getattr(waterbug, name) for name in waterbug.__all__}
    public["GameEnv"] = environments.GameEnv
    found = {}
    for name, thing in public.items():
        if inspect.isclass(thing) and issubclass(thing, Exception):
            found[name] = {"any of": [base.__name__ for base in thing.__mro__]}
            continue
        found[name] = {} if name in _NOT_MADE_BY_USERS else _signature(thing)
        for member in _MEMBERS.get(name, "").split():
            sample = next(sample for sample in samples if isinstance(sample, thing))
            if hasattr(sample, member):
                path, value = f"{name}.{member}", getattr(sample, member)
                private = _PRIVATE_PARAMETERS.get(path, ())
                found[path] = _signature(value, private) if callable(value) else "attribute"
    return found


def _signature(function, private=()):
    every = [
        it
        for it in inspect.signature(function).parameters.values()
        if it.name not in private or it.default is it.empty
    ]
    plain = [it for it in every if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    return {
        "in order": [it.name for it in plain if it.kind is not it.KEYWORD_ONLY],
        "by name": {
            "any of": [
                "**" if it.kind is it.VAR_KEYWORD else it.name
                for it in every
                if it.kind not in (it.POSITIONAL_ONLY, it.VAR_POSITIONAL)
            ]
        },
        "required": [it.name for it in plain if it.default is it.empty],
        "defaults": {it.name: repr(it.default) for it in plain if it.default is not it.empty},
    }


def _commands():
    group = typer.main.get_command(cli.app)
    context = typer.Context(group)
    return {
        name: _command(group.get_command(context, name)) for name in group.list_commands(context)
    }


def _command(command):
    def spelling(parameter):
        if parameter.param_type_name == "option":
            return parameter.opts[0]
        return "word" if parameter.nargs == 1 else "words"

    hints = get_type_hints(inspect.unwrap(command.callback), include_extras=True)
    flags = [it for it in command.params if it.param_type_name == "option"]
    return {
        "in order": [spelling(it) for it in command.params if it not in flags],
        "required": [spelling(it) for it in command.params if it.required],
        **{name: _flag(flag, hints[flag.name]) for flag in flags for name in flag.opts},
    }


def _flag(flag, hint):
    # From the annotation, because Typer's own classes differ from version to version.
    kind, settings = get_args(hint)
    choices = [it for it in (kind, *get_args(kind)) if isinstance(it, EnumType)]
    found = {
        "takes a value": not flag.is_flag,
        "default": None
        if flag.default is None
        else str(getattr(flag.default, "value", flag.default)),
        "any of": [member.value for member in choices[0]] if choices else None,
        "min": settings.min,
        "max": settings.max,
    }
    return {key: value for key, value in found.items() if value is not None}


def _games():
    return {
        rules.about.id: {
            "start": waterbug.Match(rules()).position,
            "first moves": {"any of": waterbug.Match(rules()).legal_moves},
            "options": {key: _option(option) for key, option in rules.option_table().items()},
        }
        for rules in games.game_classes()
        if rules.__module__.startswith("waterbug.")
    }


def _option(option):
    return {
        "default": option.write(option.default),
        "any of": [option.write(value) for value in getattr(option, "choices", ())],
        **{key: getattr(option, key) for key in ("least", "most") if hasattr(option, key)},
    }


def _routes():
    app, found = FastAPI(), {}
    for module in pkgutil.iter_modules(routes.__path__):
        router = import_module(f"{routes.__name__}.{module.name}").router
        app.include_router(router)
        sockets = (route for route in router.routes if not hasattr(route, "methods"))
        found |= {f"WebSocket {without_parameter_names(route.path)}": {} for route in sockets}
    described = app.openapi()
    models = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            query = [it for it in route.get("parameters", ()) if it["in"] == "query"]
            body = route.get("requestBody", {}).get("content", {}).get("application/json")
            found[f"{method.upper()} {without_parameter_names(path)}"] = {
                "required": [it["name"] for it in query if it["required"]],
                **{f"?{it['name']}": _accepted(it["schema"], models) for it in query},
                **({"body": _accepted(body["schema"], models)} if body else {}),
            }
    return found


def without_parameter_names(path):
    """A route's path, less the names of its parts, which no caller sees."""
    return re.sub(r"\{\w+\}", "{}", path)


def _accepted(schema, models):
    if "$ref" in schema:
        return _accepted(models[schema["$ref"].rpartition("/")[2]], models)
    if "anyOf" in schema:
        return _accepted(schema["anyOf"][0], models)
    found = {key: schema[key] for key in schema.keys() & {"type", *_LOWER_LIMITS, *_UPPER_LIMITS}}
    if "enum" in schema:
        found["any of"] = schema["enum"]
    if "properties" in schema:
        found["required"] = schema.get("required", [])
        found |= {f".{name}": _accepted(it, models) for name, it in schema["properties"].items()}
    return found
