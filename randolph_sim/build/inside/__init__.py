"""What runs inside Pyodide and apart from the package: the build's compiler, and the loader of a page's worker."""
