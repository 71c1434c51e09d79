"""Routes for signing in, for a user's own pages and for workspaces."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path

from apps.accounts.addresses import workspace_paths
from apps.accounts.views import passwords, personal, sign_in, workspaces

app_name = "accounts"

own = [
    path("", personal.profile, name="profile"),
    path("sign-in/", sign_in.SignIn.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", passwords.ChangePassword.as_view(), name="password"),
    path("password/forgot/", passwords.ForgotPassword.as_view(), name="forgot_password"),
    path("password/<uidb64>/<token>/", passwords.ChoosePassword.as_view(), name="choose_password"),
    path("tokens/<int:token_id>/revoke/", personal.revoke, name="revoke_token"),
]

notifications = [
    path("", personal.notifications, name="notifications"),
    path("read/", personal.read_notifications, name="read_notifications"),
    path("<int:notification_id>/", personal.open_notification, name="open_notification"),
]

shared = [
    path("", workspaces.workspaces, name="workspaces"),
    path("<int:workspace_id>/", workspaces.workspace_settings, name="workspace"),
    path("<int:workspace_id>/switch/", workspaces.switch, name="switch"),
    path("<int:workspace_id>/invite/", workspaces.invite, name="invite"),
    path("members/<int:membership_id>/role/", workspaces.change_role, name="change_role"),
    path("members/<int:membership_id>/remove/", workspaces.remove_member, name="remove_member"),
    path(
        "invitations/<int:invitation_id>/withdraw/",
        workspaces.withdraw_invitation,
        name="withdraw_invitation",
    ),
]

urlpatterns = [
    path("welcome/<slug:key>/", sign_in.welcome, name="first_run"),
    path("join/<slug:key>/", sign_in.join, name="join"),
    path("admin/login/", sign_in.admin_sign_in, name="admin_sign_in"),
    *workspace_paths("tokens/", personal.tokens, "tokens", bare_route="accounts/tokens/"),
    path("accounts/", include(own)),
    path("notifications/", include(notifications)),
    path("workspaces/", include(shared)),
]
