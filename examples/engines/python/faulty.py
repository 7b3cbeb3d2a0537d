from functools import partial

import adapter
from game import FaultyGame

move = partial(adapter.move, engine=FaultyGame)
