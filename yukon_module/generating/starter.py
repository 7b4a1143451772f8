"""A small working game, for someone to change into their own."""

from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.files import read_folder, write_files
from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.rules_schema import validate_rules
from yukon_module.generating.templates import environment
from yukon_module.resources import data_folder

_HOST_IDS = ("klondike", "spider", "freecell", "pyramid", "tripeaks")


def write_starter(folder: Path, game_id: str) -> Path:
    """Returns the module's path. No file that is there already is changed."""
    rules = validate_rules({"id": game_id}, load_rules)
    if rules.id in _HOST_IDS:
        raise YukonError(f'The host has a game with the id "{rules.id}"; choose another.')
    name = rules.id.replace("-", " ").title()
    template = environment().get_template("starter.js.jinja")
    source = template.render(id=rules.id, name=name, class_name=rules.class_name)
    shared = read_folder(data_folder("generator") / "starter")
    own = {f"{rules.id}.js": source.encode(), f"{rules.id}.html": shared.pop("help.html")}
    if taken := [name for name in own if (folder / name).exists()]:
        raise YukonError(f"{folder / taken[0]} exists already; choose another id or folder.")
    write_files(
        folder, own | {name: shared[name] for name in shared if not (folder / name).exists()}
    )
    return folder / f"{rules.id}.js"
