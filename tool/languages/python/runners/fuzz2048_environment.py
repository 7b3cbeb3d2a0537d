"""One face for the environments of Gymnasium and of the older Gym."""
import importlib
import inspect
import os
import sys
from collections.abc import Mapping
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

from fuzz2048_protocol import Refusal, headline_of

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


def call_without_arguments(maker: Any, entry: str) -> Any:
    try:
        inspect.signature(maker).bind()
    except TypeError as error:
        raise Refusal("error.gym-arguments", entry, error)
    return maker()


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
    try:
        module = importlib.import_module(where)
    except (ImportError, SyntaxError) as error:
        raise Refusal("error.gym-import", where, headline_of(error))
    if hasattr(module, name):
        return call_without_arguments(getattr(module, name), entry)
    library = sys.modules.get("gymnasium") or sys.modules.get("gym")
    if not library:
        raise Refusal("error.gym-name", where, name)
    has_checker = accepts(library.make, "disable_env_checker")
    try:
        return library.make(
            name, **({"disable_env_checker": True} if has_checker else {}))
    except library.error.UnregisteredEnv:
        raise Refusal("error.gym-name", where, name)


def accepts(function: Any, parameter: str) -> bool:
    return parameter in inspect.signature(function).parameters


def takes_seed(environment: Any) -> bool:
    """Any wrapper may refuse a seed, or pass on one that the next refuses."""
    try:
        environment.reset(seed=0)
    except TypeError:
        return False
    return True


def mask_methods_of(layer: Any) -> List[str]:
    """Older wrappers pass on unknown names, which `dir` does not list."""
    return [name for name in MASK_METHODS if name in dir(layer)]


class Environment:
    def __init__(self, entry: str) -> None:
        sys.argv = [entry]
        self.outer = make(entry)
        if hasattr(self.outer, "num_envs"):
            raise Refusal("error.gym-vector", entry)
        space = getattr(self.outer, "action_space", None)
        if getattr(space, "n", 4) != 4:
            raise Refusal("error.gym-actions", entry, getattr(space, "n"))
        self.first_action = int(getattr(space, "start", 0))
        self.core = getattr(self.outer, "unwrapped", self.outer)
        # A wrapper with a mask of its own may number the actions anew.
        self.masker = self.outer
        while self.masker is not self.core and not mask_methods_of(
                self.masker):
            self.masker = getattr(self.masker, "env", self.core)
        self.mask_methods = mask_methods_of(self.masker)
        self.takes_seed = takes_seed(self.outer)
        self.observation: Any = None  # the last, as it was handed out

    def reset(self, **seed: int) -> Seen:
        result = self.outer.reset(**seed)
        has_info = (isinstance(result, tuple) and len(result) == 2
                    and isinstance(result[1], (Mapping, list))
                    and not array_of(result))
        return self.look(*result) if has_info else self.look(result, {})

    def step(self, action: int) -> Seen:
        observation, reward, *ends, info = self.outer.step(
            self.first_action + action)
        if len(ends) == 1:
            is_cut = isinstance(info, Mapping) and info.get(
                "TimeLimit.truncated")
            ends = [ends[0] and not is_cut, is_cut]
        rewards = array_of(reward)
        return self.look(observation, info)._replace(
            reward=rewards.numbers[0] if rewards else None,
            terminated=bool(ends[0]), truncated=bool(ends[1]))

    def fits_its_space(self) -> bool:
        space = getattr(self.outer, "observation_space", None)
        contains = getattr(space, "contains", lambda _: True)
        return bool(contains(self.observation))

    def look(self, observation: Any, info: Any) -> Seen:
        self.observation = observation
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
        if self.masker is not self.core:
            masks = {}
        for name in list(self.mask_methods):
            member = getattr(self.masker, name)
            try:
                masks[name] = member() if callable(member) else member
            except TypeError:  # It takes arguments.
                self.mask_methods.remove(name)
        return Seen(arrays_in(places), arrays_in(masks))
