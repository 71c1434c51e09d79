"""A publisher's picture files go in; upright, flat, checked pictures in the book's ink come out."""
