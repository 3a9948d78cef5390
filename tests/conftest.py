pytest_plugins = [
    "tests.support.chat",
    "tests.support.encoder",
    "tests.support.llama",
    "tests.support.model_server",
    "tests.support.redis",
    "tests.support.stores",
    "tests.support.web_apis",
]
