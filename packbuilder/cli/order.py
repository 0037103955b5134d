"""Turns the order options into a plan, and a plan back into its command."""

import shlex
from dataclasses import replace
from typing import Any

from packbuilder.formats.spec_text import SPEC_PARSERS, parse_number, spec_to_flags
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.spec import NEWEST_GENERATOR, Spec
from packbuilder.support.problems import located
from packbuilder.support.seeds import seed_from


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def given_flags(order: dict[str, Any]) -> list[str]:
    return [_flag(name) for name, value in order.items() if value is not None and value is not False]


def plan_from(order: dict[str, Any]) -> Plan:
    with located("--seed"):
        seed = seed_from(order["seed"])
    plan = _plan_from_flags(order, seed) if order["plan"] is None else _plan_from_file(order, seed)
    generator = NEWEST_GENERATOR if order["generator"] is None else order["generator"]
    with located("--generator"):
        return replace(plan, sort=plan.sort or order["sort"], generator=generator)


def command_for(name: str, order: dict[str, Any], plan: Plan, *more: str) -> str:
    """Return the command that makes the same puzzles in any later version."""
    if order["plan"] is None:
        flags = [*spec_to_flags(plan.sections[0].spec), "--count", str(plan.sections[0].count)]
    else:
        flags = ["--plan", order["plan"]]
    flags += ["--seed", plan.seed, *["--sort"] * plan.sort, "--generator", str(plan.generator)]
    return shlex.join(["packbuilder", name, *flags, *more])


def _plan_from_flags(order: dict[str, Any], seed: str) -> Plan:
    if order["size"] is None:
        raise InputError("--size is missing. Add one, such as --size expert, or order with --plan FILE.")
    values = {}
    for name, parse in SPEC_PARSERS.items():
        if order[name] is not None:
            with located(_flag(name)):
                values[name] = parse(order[name])
    spec = Spec(**values)
    with located("--count"):
        return Plan((Section("", spec, 1 if order["count"] is None else parse_number(order["count"])),), seed)


def _plan_from_file(order: dict[str, Any], seed: str) -> Plan:
    from packbuilder.formats.plan import read_plan

    if clashes := given_flags({name: order[name] for name in (*SPEC_PARSERS, "count")}):
        raise InputError(f"{clashes[0]} can't go with --plan. Put it in the plan's sections.")
    plan = read_plan(order["plan"], seed)
    return plan if order["seed"] is None else replace(plan, seed=seed)
