"""One face for the environments of Gymnasium and of the older Gym."""
import importlib
import os
import sys
from collections.abc import Mapping
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

from fuzz2048_protocol import Refusal

MASK_METHODS = ("action_masks", "action_mask", "get_action_mask",
                "legal_actions", "get_legal_actions", "legal_moves",
                "valid_actions", "valid_moves", "available_actions")


class Array(NamedTuple):
    """A copy, since an observation may be a view of the live board."""
    sides: Tuple[int, ...]
    numbers: List[float]


class Seen(NamedTuple):
    """Each array goes by the place where it was found."""
    observed: Dict[str, Array]
    masks: Dict[str, Array]
    reward: Optional[float] = None
    terminated: bool = False
    truncated: bool = False


def array_of(value: Any) -> Optional[Array]:
    if hasattr(value, "ravel") and hasattr(value, "shape"):
        return Array(tuple(value.shape), value.ravel().tolist())
    if isinstance(value, (int, float)):
        return Array((), [value])
    if not isinstance(value, (list, tuple, set)):
        return None
    parts = [part for part in map(array_of, value) if part is not None]
    if len(parts) != len(value) or len({part.sides for part in parts}) > 1:
        return None
    return Array((len(parts),) + (parts[0].sides if parts else ()),
                 [number for part in parts for number in part.numbers])


def arrays_in(places: Dict[str, Any]) -> Dict[str, Array]:
    arrays = {place: array_of(value) for place, value in places.items()}
    return {place: array for place, array in arrays.items()
            if array is not None and array.sides}


def names_mask(place: str) -> bool:
    name = place.lower()
    return (any(word in name for word in ("mask", "legal", "valid"))
            and "illegal" not in name and "invalid" not in name)


def make(entry: str) -> Any:
    """The module may be a file, and the class a function or an id."""
    where, _, name = entry.rpartition(":")
    if not where or not name:
        raise Refusal("error.gym-entry", entry)
    sys.path[0] = os.getcwd()
    if where.endswith(".py"):
        folder, file = os.path.split(os.path.abspath(where))
        sys.path.insert(0, folder)
        where = file[:-3]
    module = importlib.import_module(where)
    if name.isidentifier():
        return getattr(module, name)()
    library = sys.modules.get("gymnasium") or importlib.import_module("gym")
    return library.make(name, disable_env_checker=True)


class Environment:
    def __init__(self, entry: str) -> None:
        sys.argv = [entry]
        self.inner = make(entry)
        actions = getattr(getattr(self.inner, "action_space", None), "n", 4)
        if actions != 4:
            raise Refusal("error.gym-actions", entry, actions)
        self.core = getattr(self.inner, "unwrapped", self.inner)
        self.mask_methods = [name for name in MASK_METHODS
                             if hasattr(self.core, name)]

    def reset(self) -> Seen:
        result = self.inner.reset()
        has_info = (isinstance(result, tuple) and len(result) == 2
                    and isinstance(result[1], (Mapping, list))
                    and not array_of(result))
        return self.look(*result) if has_info else self.look(result, {})

    def step(self, action: int) -> Seen:
        observation, reward, *ends, info = self.inner.step(action)
        if len(ends) == 1:
            is_cut = isinstance(info, Mapping) and info.get(
                "TimeLimit.truncated")
            ends = [ends[0] and not is_cut, is_cut]
        rewards = array_of(reward)
        return self.look(observation, info)._replace(
            reward=rewards.numbers[0] if rewards else None,
            terminated=bool(ends[0]), truncated=bool(ends[1]))

    def look(self, observation: Any, info: Any) -> Seen:
        places = {"observation": observation}
        if isinstance(observation, Mapping):
            places = {f"observation[{key!r}]": value
                      for key, value in observation.items()}
        masks = {place: places.pop(place)
                 for place in list(places) if names_mask(place)}
        if isinstance(info, Mapping):
            masks.update((f"info[{key!r}]", value)
                         for key, value in info.items()
                         if names_mask(str(key)))
        for name in list(self.mask_methods):
            member = getattr(self.core, name)
            try:
                masks[name] = member() if callable(member) else member
            except TypeError:  # It takes arguments.
                self.mask_methods.remove(name)
        return Seen(arrays_in(places), arrays_in(masks))
