"""What a PDF really paints.

In: the bytes of any PDF. Out: each page's text, paths and pictures at their printed size and
place, in points from the page's top left corner. Names and tags in the file play no part.
"""
