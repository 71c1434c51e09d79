"""The token's workspace: who is calling, its projects and its face packs."""

from datetime import datetime

from django.db.models import Count, QuerySet
from ninja import Field, Router, Schema, Status
from ninja.pagination import paginate

from apps.accounts.access import permissions
from apps.api.auth import Call, require_publisher
from apps.api.lookups import find_project
from apps.api.schemas import Input, Pages
from apps.books.services.drafts import delete_project as delete_with_books
from apps.projects import services
from apps.projects.models import FacePack, Project
from apps.refusal import Refusal

router = Router(tags=["Workspace"])


class Caller(Schema):
    user: str
    workspace: str
    review_required: bool
    permissions: list[str] = Field(description="Any of view, publish, review and manage.")


class ProjectRecord(Schema):
    id: int
    name: str
    created_at: datetime
    archived_at: datetime | None


class NewProject(Input):
    name: str = Field(examples=["Large print"])


class ProjectChange(Input):
    name: str | None = None
    archived: bool | None = None


class FacePackRecord(Schema):
    id: int = Field(description="Give it, in quotes, as a section's `images`.")
    name: str
    picture_count: int


@router.get("me", response=Caller, summary="See whose token this is")
def get_caller(request: Call) -> Caller:
    user, workspace = request.auth.user, request.auth.workspace
    return Caller(
        user=user.username,
        workspace=workspace.name,
        review_required=workspace.review_required,
        permissions=sorted(each.name.lower() for each in permissions(user, workspace)),
    )


@router.get("projects", response=list[ProjectRecord], summary="List projects")
@paginate(Pages)
def list_projects(request: Call) -> QuerySet[Project]:
    return request.auth.workspace.projects.all()


@router.post("projects", response={201: ProjectRecord}, summary="Make a project")
def create_project(request: Call, body: NewProject) -> Project:
    require_publisher(request)
    return services.create_project(request.auth.workspace, body.name)


@router.get("projects/{int:project_id}", response=ProjectRecord, summary="Get a project")
def get_project(request: Call, project_id: int) -> Project:
    return find_project(request, project_id)


@router.patch(
    "projects/{int:project_id}",
    response=ProjectRecord,
    summary="Rename, archive or restore a project",
)
def change_project(request: Call, project_id: int, body: ProjectChange) -> Project:
    project = find_project(request, project_id)
    require_publisher(request)
    if body.name is not None:
        services.rename_project(project, body.name)
    if body.archived is not None:
        (services.archive_project if body.archived else services.restore_project)(project)
    return project


@router.delete("projects/{int:project_id}", response={204: None}, summary="Delete an empty project")
def delete_project(request: Call, project_id: int) -> Status[None]:
    project = find_project(request, project_id)
    require_publisher(request)
    if project.books.exists():
        raise Refusal("This project still has books. Delete them first, or archive the project.")
    delete_with_books(project)
    return Status(204, None)


@router.get("face-packs", response=list[FacePackRecord], summary="List face packs")
@paginate(Pages)
def list_face_packs(request: Call) -> QuerySet[FacePack]:
    """Pictures are uploaded in the web app."""
    packs = request.auth.workspace.face_packs.annotate(picture_count=Count("pictures"))
    return packs.order_by("name", "id")
