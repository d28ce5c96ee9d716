/**
 * A `sitecustomize.py`, which Python runs after an editable install has pointed it at the user's
 * checkout. It bends those paths and import hooks to the scratch one, whatever environment is active.
 */
export const PYTHON_SITE = `
import importlib.machinery, importlib.util, os, sys

FROM, TO = os.environ["PANTHEON_TRIAL_FROM"], os.environ["PANTHEON_TRIAL_TO"]

def moved(path):
    real = os.path.realpath(path) if os.path.isabs(path) else path
    installed = "site-packages" in real or (real + os.sep).startswith(sys.base_prefix + os.sep + "lib")
    return TO + real[len(FROM):] if (real + os.sep).startswith(FROM + os.sep) and not installed else path

class Bent:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.origin or moved(spec.origin) == spec.origin:
            return spec
        origin = moved(spec.origin)
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None

sys.path[:] = [moved(path) for path in sys.path]
sys.meta_path[:] = [
    Bent(finder) if "editable" in repr(finder).lower() else finder for finder in sys.meta_path
]

others = [path for path in sys.path if path != os.path.dirname(__file__)]
shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
if shadowed:
    shadowed.loader.exec_module(importlib.util.module_from_spec(shadowed))
`;
