"""The browser's front end: the Python that the page in web/ runs under Pyodide."""
