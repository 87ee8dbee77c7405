pytest_plugins = ["microsecp_host.pytest_plugin"]
