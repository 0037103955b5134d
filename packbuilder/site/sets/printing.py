"""`print --qr` with no address: finds the site's, and for a set refuses whatever would print other puzzles."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from packbuilder.booklet.request import Request, request_for
from packbuilder.formats.entry import Reading
from packbuilder.formats.print_options import PrintOptions
from packbuilder.formats.puzzle_link import PLAY_PAGE
from packbuilder.formats.set_link import SETS_FOLDER, content_of_set, set_name
from packbuilder.logic.errors import InputError
from packbuilder.logic.keys import flag_for
from packbuilder.logic.plan import Plan
from packbuilder.site.config.settings import read_config
from packbuilder.site.sets.sources import pencil_request, plan_of_set, set_files
from packbuilder.support.problems import counted, located

_CHANGING_A_PACK = ("extra_clues", "sort", "skip_unfit")
_OTHER_PUZZLES = "can't go with --qr, as it would print other puzzles than the set's."


def request_for_set(origin: object, source: Plan | Reading, options: PrintOptions) -> Request:
    """`source` was read from `origin`. Unless that is a set's file, each code holds its whole puzzle."""
    file = _set_file(Path(origin)) if isinstance(origin, str | Path) else None
    content = file.parent.parent if file else Path(options.content)
    if not (content / "site.yaml").is_file():
        raise InputError(
            f"--qr: these puzzles are on no site yet, and {content} holds none. Name your site's folder with "
            f"--content, or a site on which they can play: --qr https://SITE/{PLAY_PAGE}"
        )
    config = read_config(content, needs_seed=False)
    if not config.base_url:
        raise InputError(f'--qr: {config.path} has no "base_url", so the codes would lead nowhere. Add one.')
    if file is None:
        name = str(origin) if isinstance(origin, str | Path) else None
        return request_for(source, replace(options, qr=config.base_url + PLAY_PAGE), name)
    address = f"{config.base_url}{SETS_FOLDER}/{quote(set_name(file))}/"
    request = request_for(source, replace(options, qr=address), str(origin))
    if isinstance(source, Plan):
        _check_plan(file, request)
    else:
        _check_pack(file, source, options)
    return replace(request, is_set=True)


def _set_file(path: Path) -> Path | None:
    """Return the file as the build spells it, since its name is in the address."""
    content = content_of_set(path)
    same = [file for file in set_files(content)[0] if file.samefile(path)] if content else []
    return next((file for file in same if set_name(file).casefold() == set_name(path).casefold()), None)


def _check_pack(file: Path, reading: Reading, options: PrintOptions) -> None:
    if not all(entry.puzzle.kind == "pencil" for entry in reading.entries):
        raise InputError(
            f"--qr: {file} holds boards for a screen, so its codes would open other puzzles than those printed. "
            "Print it without --qr, and make that puzzles.json the set."
        )
    if changes := [flag_for(name) for name in _CHANGING_A_PACK if getattr(options, name)]:
        raise InputError(f"{changes[0]} {_OTHER_PUZZLES} Leave one of them out.")


def _check_plan(file: Path, request: Request) -> None:
    online = pencil_request(file, plan_of_set(file))
    with located(f"--qr: {file}"):
        if online is None:
            raise InputError('this set has boards for a screen. Add "kind: pencil" at its top, and publish the site.')
        pupils, copies = (len(one.choices.pupils) or 1 for one in (request, online))
        if pupils != copies:
            raise InputError(
                f"this set has puzzles for {counted(copies, 'pupil')}, not {pupils:,}. "
                f'Write "copies: {pupils}" at its top, and publish the site.'
            )
    ours, theirs = _what_shapes(request), _what_shapes(online)
    if changes := [flag_for(name) for name in ours if ours[name] != theirs[name]]:
        raise InputError(f"{changes[0]} {_OTHER_PUZZLES} Leave it out, or say it in the plan and publish the site.")


def _what_shapes(request: Request) -> dict[str, object]:
    """Give all that an option can change in a plan's puzzles, by that option."""
    plan = request.source
    assert isinstance(plan, Plan)
    return {
        "seed": plan.seed,
        "sort": plan.sort,
        "generator": list(map(plan.generator_of, plan.sections)),
        "extra_clues": request.clues.extra,
        "no_total": request.clues.total,
        "exclude": request.excluded,
    }
