"""Every test makes its own judge. This spares each the compiling of the same SQL and templates."""

import jinja2
import pytest


@pytest.fixture(scope="session", autouse=True)
def compile_once(tmp_path_factory):
    from pbem.store import database
    from pbem.web import context

    create_engine, install, engines = database.create_engine, context.install, []
    templates = jinja2.FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))

    def create_sharing_engine(url, **options):
        engine = create_engine(url, **options)
        if engine.name == "sqlite":
            engines[:] = engines or [engine]
            # The dialect is a part of each statement's key in the cache.
            engine.dialect, engine._compiled_cache = engines[0].dialect, engines[0]._compiled_cache
        return engine

    def install_with_cache(app, judge):
        install(app, judge)
        app.jinja_env.bytecode_cache = templates

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "create_engine", create_sharing_engine)
        patch.setattr(context, "install", install_with_cache)
        yield
