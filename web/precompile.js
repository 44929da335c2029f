// Runs a Python script under Pyodide, with one folder at /python and another at /out.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", python = "", out = ""] = process.argv.slice(2);
// With a fixed hash seed, the same source gives the same bytecode, and so the same version.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/python", python);
pyodide.mountNodeFS("/out", out);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
