"""What runs in the static site's Web Workers, under Pyodide."""
