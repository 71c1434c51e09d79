"""Who may do what: users, workspaces, roles, invitations, API tokens and notifications."""
