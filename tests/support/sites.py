from functools import cache

from yukon_module.host.build import site_files
from yukon_module.host.site import one_game_site

DOWN = "down"


def page_files(rules, host, lang="en"):
    """The caller's own copy."""
    return dict(_built(rules, host, lang))


def go_down(files):
    """From now on, the `url` fixture's server drops every connection."""
    files.clear()
    files[DOWN] = b""


def folder_of(files):
    """The name of the build's own."""
    [folder] = {name.partition("/")[0] for name in files if "/" in name}
    return folder


def inner_files(files):
    """Those in the build's folder, by their paths in it."""
    return {name.partition("/")[2]: files[name] for name in files if "/" in name}


@cache
def _built(rules, host, lang):
    return site_files(one_game_site(rules, lang), host)
