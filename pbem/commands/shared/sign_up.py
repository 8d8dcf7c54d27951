"""What the operator is told of a game or tournament that is open for entry."""

from pbem.orders.language import Join, write


def open_for_entry(name: str, address: str) -> str:
    line = write(Join(name))
    shown = f"`{line}`" if '"' in line else f'"{line}"'
    return f"{name} is open. Players mail {shown} to {address}."
