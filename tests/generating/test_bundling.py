import subprocess
from graphlib import CycleError

import pytest

from yukon_module.files import write_files
from yukon_module.generating.bundling import bundled
from yukon_module.tools.node import find_node

FILES = {
    "main.js": b"""import { count as tally } from './lib/count.js'; // import './no.js';
        import * as own from './lib/own.js';
        const name = /* "main" */ 'main // not a comment';
        export async function run() {
          return [name, own.name, tally(), await own.load(), own.url.endsWith('/lib/a.css')];
        }\n""",
    "lib/count.js": b"let calls = 0;\nexport const count = () => ++calls;\n",
    "lib/own.js": b"""export const name = 'own', url = new URL('./a.css', import.meta.url).href;
        export const load = async () => (await import('../later/head.js')).again();\n""",
    "later/head.js": b"import { count } from '../lib/count.js';\nexport const again = count;\n",
}
RUN = "import('./main.js').then(({ run }) => run()).then((all) => console.log(all.join()))"


def test_bundles_behave_as_their_modules_did_and_share_one_copy_of_each(tmp_path):
    files = bundled(FILES, ["main.js", "later/head.js"])
    assert set(files) == {"main.js", "later/head.js"}
    write_files(tmp_path, files | {"package.json": b'{"type": "module"}'})
    printed = subprocess.check_output([find_node(), "-e", RUN], cwd=tmp_path, text=True)
    assert printed == "main // not a comment,own,1,2,true\n"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        (b"export let changing = 1;\n", ValueError),
        (b"export default 1;\n", ValueError),
        (b"export const load = (name) => import(name);\n", ValueError),
        (b"import { again } from '../later/head.js';\n", CycleError),
    ],
)
def test_what_bundling_would_change_is_refused(source, error):
    with pytest.raises(error):
        bundled(FILES | {"lib/own.js": source}, ["main.js", "later/head.js"])
