"""A cache with room for a few large things."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Forgets what has gone unused for longest."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: dict[str, T] = {}

    def get(self, key: str) -> T | None:
        return self.keep(key, self._kept[key]) if key in self._kept else None

    def keep(self, key: str, value: T) -> T:
        self._kept.pop(key, None)
        self._kept[key] = value  # the last used goes last
        if len(self._kept) > self._room:
            del self._kept[next(iter(self._kept))]
        return value
