"""Projects, presets and face packs: what a workspace keeps between books."""
