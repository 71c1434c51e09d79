"""The themes' display fonts: static cuts of three open typefaces, made by cut.py. See OFL.txt."""
