"""Spreads work over processes, and hands the results back in order."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from packbuilder.logic.errors import RequestError

Item = TypeVar("Item")
Result = TypeVar("Result")
# Called with what is being done, how many are done, and how many there are.
Progress = Callable[[str, int, int], None]

_TRIAL_SECONDS = 0.03
_WORTHWHILE_SECONDS = 0.4
_CHUNKS_PER_JOB = 32
_LARGEST_CHUNK = 64
_MOST_JOBS = 61  # Windows can't wait on more processes


def no_progress(label: str, done: int, total: int) -> None:
    """Show nothing."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    jobs: int | None = None,
    progress: Progress = no_progress,
    label: str = "Working",
) -> Iterator[Result]:
    """Yield `work(item)` for each item. Both must be picklable, since processes may be spawned.

    With `jobs` None, all cores are used once the first items show that it is worth it.
    """
    for done, result in enumerate(_results(work, items, jobs), 1):
        progress(label, done, len(items))
        yield result


def _results(work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None) -> Iterator[Result]:
    done = 0
    if jobs is None:
        jobs, began = usable_cores(), time.perf_counter()
        while done < len(items):
            yield work(items[done])
            done += 1
            spent = time.perf_counter() - began
            if spent > _TRIAL_SECONDS and spent / done * (len(items) - done) > _WORTHWHILE_SECONDS:
                break
    rest = items[done:]
    jobs = min(jobs, len(rest), _MOST_JOBS)
    yield from _in_processes(work, rest, jobs) if jobs > 1 else map(work, rest)


def _in_processes(work: Callable[[Item], Result], items: Sequence[Item], jobs: int) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    size = max(1, min(_LARGEST_CHUNK, len(items) // (jobs * _CHUNKS_PER_JOB)))
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_prepare_worker) as executor:
        try:
            chunks = [executor.submit(_run_chunk, work, items[at : at + size]) for at in range(0, len(items), size)]
            chunks.reverse()
            while chunks:
                yield from chunks.pop().result()
        except BrokenProcessPool as error:
            raise RequestError("a worker process died, perhaps for lack of memory. Try --jobs 1.") from error
        except BaseException:
            for worker in set(active_children()) - others:
                worker.terminate()
            # One may have sent half a result. The executor waits for the rest while this end of the pipe is open.
            executor._result_queue._writer.close()  # type: ignore[attr-defined]
            raise


def _run_chunk(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]


def _prepare_worker() -> None:
    """Leave Ctrl-C to the parent, and end with it, so that no orphan keeps a lock."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=end_with_parent, daemon=True).start()
