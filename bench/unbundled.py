"""A build whose modules are still separate files, so that a benchmark can import any of them."""

from unittest.mock import patch

from yukon_module.host.build import site_files
from yukon_module.host.checkout import Host
from yukon_module.host.site import Site


def unbundled_files(site: Site, host: Host) -> dict[str, bytes]:
    """Call it before any other build, as the bundles are kept. Its folder's name is left out."""
    with patch("yukon_module.host.build.bundled", lambda files, _: files):
        files = site_files(site, host)
    folder = next(name for name in files if "/" in name).partition("/")[0]
    page = files["index.html"].replace(folder.encode(), b".")
    return {name.removeprefix(f"{folder}/"): files[name] for name in files} | {"index.html": page}
