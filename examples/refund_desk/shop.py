"""A sample shop in one SQLite file. Replace this module with calls to your own."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import BaseModel


class Customer(BaseModel):
    id: str
    name: str
    blocked: bool


class Order(BaseModel):
    id: str
    item: str
    total: float
    age_days: int
    refunded: bool


class Shop:
    def __init__(self, path: Path) -> None:
        self._path = path

    def customer(self, customer_id: str) -> Customer | None:
        with self._connected() as database:
            row = database.execute("SELECT * FROM customers WHERE id = ?", [customer_id]).fetchone()
        return Customer(**row) if row else None

    def order(self, customer_id: str, order_id: str) -> Order | None:
        query = "SELECT *, julianday(date()) - julianday(placed) AS age_days FROM orders"
        with self._connected() as database:
            row = database.execute(
                f"{query} WHERE customer = ? AND id = ?", [customer_id, order_id]
            ).fetchone()
        return Order(**row) if row else None

    def refund(self, order_id: str) -> bool:
        """False if it was refunded already."""
        with self._connected() as database:
            change = "UPDATE orders SET refunded = 1 WHERE id = ? AND NOT refunded"
            return database.execute(change, [order_id]).rowcount == 1

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            database.executescript(Path(__file__).with_name("shop.sql").read_text())
            yield database
