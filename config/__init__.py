"""The environment goes in; Django's settings, routes, WSGI and Celery applications come out."""
