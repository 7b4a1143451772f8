"""What earlier releases wrote. These samples must never be regenerated."""

import tarfile

from support.known import DATA


def released(sample, archive_name="released-v1"):
    """The files of `install`, `generated`, `build` or `survey`, by path.

    The archive `surveys-v2` has the second release's `survey`, with a file for each player,
    `catalogues-v2` has the German `catalogue` that it printed, and `build-v2` its `build`.
    """
    with tarfile.open(DATA / f"{archive_name}.tar.xz") as archive:
        return {
            member.name.removeprefix(f"{sample}/"): archive.extractfile(member).read()
            for member in archive
            if member.isfile() and member.name.startswith(f"{sample}/")
        }


def install_released(root, archive_name="released-v1"):
    """Yukon in English; or from `install-v2`, Russian in German, `mine` in English and the module
    `golf`. For a host's own file, the sample holds just the appended blocks."""
    for name, content in released("install", archive_name).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        with (root / name).open("ab") as file:
            file.write(content)
