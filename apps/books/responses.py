from django.http import FileResponse

from apps.books.services.files import Download


def file_response(download: Download) -> FileResponse:
    return FileResponse(
        download.stream,
        as_attachment=True,
        filename=download.filename,
        content_type=download.content_type,
        headers={"Cache-Control": "private, no-store"},
    )
