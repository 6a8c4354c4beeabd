"""How tables are kept in the store."""

from service.table import Table
from storage.documents import Documents
from storage.store import Store


class TableDocuments(Documents[Table]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "table", Table, announce=True)
