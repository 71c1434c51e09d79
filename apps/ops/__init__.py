"""Running an installation: serve, worker, health, doctor, backup and clean-up."""
