from django.apps import AppConfig


class BooksConfig(AppConfig):
    name = "apps.books"

    def ready(self) -> None:
        from apps.books import tasks

        tasks.register_all()
