"""What a backup says that it holds."""

from pydantic import BaseModel

NAME = "manifest.json"


class Manifest(BaseModel, frozen=True):
    release: str
    migrations: list[str]
    rows: dict[str, int]
    checksums: dict[str, str]

    def __str__(self) -> str:
        books, users = self.rows.get("books.book", 0), self.rows.get("accounts.user", 0)
        return f"users: {users:,}, books: {books:,}, files: {len(self.checksums):,}"


def table_entry(label: str) -> str:
    return f"tables/{label}.jsonl"


def file_entry(path: str) -> str:
    return f"files/{path}"
