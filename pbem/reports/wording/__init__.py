"""Words for every code of the engine, the order language and the resolver."""
