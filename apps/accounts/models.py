"""Users, the workspaces they share, and the links and tokens that let them in."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from apps import limits

DIGEST_LENGTH = 64


class User(AbstractUser):
    """A person. A superuser is a site admin, who sees every workspace."""

    notify_by_mail = models.BooleanField(
        "email me my notifications",
        default=True,
        help_text="When a book is submitted, approved or sent back.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_user_for_each_name",
                violation_error_message="That username is taken. Choose another.",
            )
        ]

    def __str__(self) -> str:
        return self.get_full_name() or self.username


class Workspace(models.Model):
    """A press: everything else belongs to one."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    review_required = models.BooleanField(
        "review books before release",
        default=False,
        help_text="Until a reviewer approves an edition, only a watermarked proof can be had.",
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("shelf:books", args=[self.pk])


class Role(models.TextChoices):
    OWNER = "owner"
    PUBLISHER = "publisher"
    REVIEWER = "reviewer"


class Membership(models.Model):
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["workspace", "user"], name="one_role_in_a_workspace")
        ]

    def __str__(self) -> str:
        return f"{self.user}, {self.role} of {self.workspace}"


class Invitation(models.Model):
    """A link that lets one person join. It is deleted when used."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=20, choices=Role)
    email = models.EmailField(blank=True)
    digest = models.CharField(max_length=DIGEST_LENGTH, unique=True, editable=False)
    invited_by = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation to {self.workspace} as {self.role}"


class FirstRunLink(models.Model):
    """A link that creates the first admin. All are deleted when one is used."""

    digest = models.CharField(max_length=DIGEST_LENGTH, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"First-run link of {self.created_at:%Y-%m-%d %H:%M}"


class ApiToken(models.Model):
    """Acts as its user, in one workspace only."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    prefix = models.CharField(max_length=12, editable=False)
    digest = models.CharField(max_length=DIGEST_LENGTH, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.name} ({self.prefix}…)"


class Notification(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="notifications")
    text = models.TextField()
    url = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    read_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["user", "read_at"])]

    def __str__(self) -> str:
        return self.text
