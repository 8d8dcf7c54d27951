"""Alembic's entry point. The connection comes from `pbem.store.migrate`."""

from alembic import context

from pbem.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
