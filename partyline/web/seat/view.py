"""What one seat's page shows."""

from bridge.channel.messages import Address
from bridge.work.records import Person, StoredTable
from bridge.work.services import Services


def seated_at(services: Services, address: Address) -> StoredTable | None:
    """Of several tables, the one joined last."""
    person = services.store.get(Person, address)
    tables = (
        services.store.get(StoredTable, code) for code in reversed(person.tables if person else [])
    )
    return next((stored for stored in tables if stored and stored.seated(address)), None)
