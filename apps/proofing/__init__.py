"""The proof that a finished book is right, taken from its printed pages.

In: an interior PDF, with the plan and puzzles that it claims to print. Out: a report, and the
papers that go to the publisher. The plan says where to look; what is there is read from the ink.
"""
