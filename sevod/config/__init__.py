"""From a TOML file and the installed plugins to one checked robot set-up."""
