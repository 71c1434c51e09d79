"""The printers on offer. Each module here sets `PRINTER`, and the registry finds it by itself."""
