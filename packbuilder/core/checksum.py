"""Ties a build of the core to its C files, so that an old build is never used after they change."""

import os
from binascii import crc32

FOLDER = os.path.dirname(__file__)


def source_checksum() -> int:
    checksum = 0
    for name in sorted(os.listdir(FOLDER)):
        if name.endswith((".c", ".h")) and not name.startswith("."):  # editors and macOS leave hidden companions
            with open(os.path.join(FOLDER, name), "rb") as file:
                checksum = crc32(file.read(), checksum)
    return checksum >> 1  # fits a C long everywhere
