"""A site in a git repository on this machine, with clones that build it and a host that serves what they upload."""

import os
import re
import shlex
import shutil
import subprocess

from tests.site.owner import Site

# So that neither the machine's own settings nor a repository around the tests can change what git does.
GIT_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{role}_NAME": "Owner" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "owner@example.org" for role in ("AUTHOR", "COMMITTER")},
}


def git(folder, *arguments):
    done = subprocess.run(
        ["git", *map(str, arguments)], cwd=folder, env=GIT_ENVIRONMENT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr + done.stdout
    return done.stdout.strip()


def commit(site):
    git(site.folder, "add", "--all", "content")
    git(site.folder, "commit", "--allow-empty", "--message", "Change the site")


def push(site):
    commit(site)
    git(site.folder, "push", "--set-upstream", "origin", "main")


def put_under_git(site):
    """Make the site's folder a repository, whose origin lies beside it."""
    git(site.folder.parent, "init", "--bare", "--initial-branch=main", "origin")
    git(site.folder, "init", "--initial-branch=main")
    git(site.folder, "remote", "add", "origin", site.folder.parent / "origin")
    push(site)


def clone(site, name, run):
    folder = site.folder.parent / name
    git(site.folder.parent, "clone", "origin", name)
    copy = Site(folder, run)
    git(folder, "restore", "content")  # a new Site writes its own config
    return copy


def upload(site, host):
    """Replace all that the host serves, dropping hidden files as hosts do."""
    shutil.rmtree(host)
    shutil.copytree(site.output, host, ignore=shutil.ignore_patterns(".*"))


def advised(message, beginning):
    """Return the words of the command or flags in a message that begin so."""
    return shlex.split(re.search(f"`({beginning}[^`]*)`", message)[1])
