"""The forms of the account pages."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms

from apps import limits
from apps.accounts.models import Role, User, Workspace
from apps.accounts.users import find_user

PASSWORD_HELP = "At least 8 characters, and not a common password."

ROLE_CHOICES = [
    (Role.PUBLISHER, "Publisher: makes books"),
    (Role.REVIEWER, "Reviewer: comments and approves"),
    (Role.OWNER, "Owner: does both, and manages members"),
]


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match. Check both and try again.",
    }

    def clean_username(self) -> str:
        typed = self.cleaned_data["username"]
        user = find_user(typed)
        return user.username if user else typed.lower()


class _NewPassword(auth_forms.SetPasswordMixin):
    def validate_password_for_user(self, user: Any, password_field_name: str = "password2") -> None:
        """A weak password is refused where it was chosen, not where it was typed again."""
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class NewUserForm(_NewPassword, auth_forms.UserCreationForm):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}
        labels = {"email": "Email (optional)"}
        error_messages = {"username": {"invalid": "Use only the characters listed here."}}
        help_texts = {
            "username": "Letters, digits and @ . + - _ but no spaces.",
            "email": "For notifications, and in case you forget your password.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_passwords(self.fields["password1"], self.fields["password2"])


class FirstRunForm(NewUserForm):
    workspace_name = forms.CharField(
        label="Name of your press (optional)",
        max_length=limits.NAME_LENGTH,
        required=False,
        help_text="It names your workspace. You can change it later.",
    )


class ChoosePasswordForm(_NewPassword, auth_forms.SetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_passwords(self.fields["new_password1"], self.fields["new_password2"])


class ChangePasswordForm(auth_forms.PasswordChangeForm, ChoosePasswordForm):
    pass


class ResetForm(auth_forms.PasswordResetForm):
    def get_users(self, email: str) -> Iterator[User]:
        """Unlike Django's, includes those whom `adduser` made without a password."""
        return iter(User.objects.filter(email__iexact=email, is_active=True))


class ProfileForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["first_name", "last_name", "email", "notify_by_mail"]
        labels = {"email": "Email"}


class WorkspaceForm(forms.ModelForm):
    class Meta:
        model = Workspace
        fields = ["name", "review_required"]


class NewWorkspaceForm(forms.Form):
    name = forms.CharField(max_length=limits.NAME_LENGTH)


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=ROLE_CHOICES)


class InvitationForm(RoleForm):
    email = forms.EmailField(label="Their email (optional)", required=False, max_length=254)


class TokenForm(forms.Form):
    name = forms.CharField(
        label="What is it for?",
        max_length=limits.NAME_LENGTH,
        help_text="A name to know it by, such as “Nightly volumes”.",
    )


def _reword_passwords(first: forms.Field, again: forms.Field) -> None:
    first.help_text = PASSWORD_HELP
    again.label = f"{first.label} again"
    again.help_text = ""
