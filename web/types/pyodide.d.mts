// The build copies Pyodide beside the page's own modules.
export * from "pyodide";
