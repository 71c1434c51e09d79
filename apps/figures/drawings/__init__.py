"""The built-in pictures, each drawn in a box of 100 by 100, back to front.

Those of a set differ first by silhouette and then by tone, since that is all that a small cell in
black ink keeps. The most unlike come first, because a small board uses only those.
"""
