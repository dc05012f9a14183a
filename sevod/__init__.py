"""The SEVO robot runtime. Plugins import `sevod.api`; programs import `sevod.client`."""
