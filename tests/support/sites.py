from functools import cache

from yukon_module.host.build import site_files
from yukon_module.host.site import one_game_site


def page_files(rules, host, lang="en"):
    """The caller's own copy."""
    return dict(_built(rules, host, lang))


@cache
def _built(rules, host, lang):
    return site_files(one_game_site(rules, lang), host)
