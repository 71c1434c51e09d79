"""Review: a finished edition in, an approval of its checksum or a list of changes out."""
