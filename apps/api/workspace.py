"""The token's workspace: who is calling, its projects and its face packs."""

from datetime import datetime

from django.db.models import Count, QuerySet
from ninja import Field, Router, Schema, Status
from ninja.pagination import paginate

from apps.accounts.access import Permission, permissions, require
from apps.api.auth import Call
from apps.api.schemas import Input, Pages
from apps.books.services import deleting
from apps.projects import lookups as project_lookups
from apps.projects import services
from apps.projects.models import FacePack, Project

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
    return services.create_project(request.auth.workspace, body.name, request.auth.user)


@router.get("projects/{int:project_id}", response=ProjectRecord, summary="Get a project")
def get_project(request: Call, project_id: int) -> Project:
    return project_lookups.get_project(request.auth, project_id)


@router.patch(
    "projects/{int:project_id}",
    response=ProjectRecord,
    summary="Rename, archive or restore a project",
)
def change_project(request: Call, project_id: int, body: ProjectChange) -> Project:
    project = project_lookups.get_project(request.auth, project_id)
    # An empty change calls no service, and is still not a reviewer's to send.
    require(request.auth.user, project.workspace, Permission.PUBLISH)
    if body.name is not None:
        services.rename_project(project, body.name, request.auth.user)
    if body.archived:
        services.archive_project(project, request.auth.user)
    elif body.archived is not None:
        services.restore_project(project, request.auth.user)
    return project


@router.delete("projects/{int:project_id}", response={204: None}, summary="Delete an empty project")
def delete_project(request: Call, project_id: int) -> Status[None]:
    project = project_lookups.get_project(request.auth, project_id)
    deleting.delete_project(project, request.auth.user)
    return Status(204, None)


@router.get("face-packs", response=list[FacePackRecord], summary="List face packs")
@paginate(Pages)
def list_face_packs(request: Call) -> QuerySet[FacePack]:
    """Pictures are uploaded in the web app."""
    packs = request.auth.workspace.face_packs.annotate(picture_count=Count("pictures"))
    return packs.order_by("name", "id")
