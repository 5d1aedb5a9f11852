// Awaits a Python script's `main` in Pyodide under Node, with the checkout at /checkout:
//   node web/build/pyodide.mjs SCRIPT [ARG ...]
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
// Without column numbers, bytecode is a good deal smaller.
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython(pyodide.FS.readFile(`/checkout/${script}`, { encoding: "utf8" }));
process.exitCode = (await pyodide.globals.get("main")(...rest)) ?? 0;
