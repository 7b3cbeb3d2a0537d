"""The example environment in the real Gymnasium, for ci/toolchains."""
import gymnasium
import numpy

from environment import Environment


class Planes(gymnasium.Env):
    action_space = gymnasium.spaces.Discrete(4)
    observation_space = gymnasium.spaces.MultiBinary((16, 4, 4))

    def __init__(self, is_faulty=False):
        self.inner = Environment()
        self.is_faulty = is_faulty

    def planes(self, exponents):
        return numpy.eye(16, dtype=numpy.int8)[exponents].transpose(2, 0, 1)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        exponents, info = self.inner.reset()
        return self.planes(exponents), info

    def step(self, action):
        exponents, *rest, info = self.inner.step(action)
        mask = numpy.array(info["action_mask"])
        mask[0] |= self.is_faulty
        return (self.planes(exponents), *rest, {"action_mask": mask})


gymnasium.register("Limited-v0", Planes, max_episode_steps=300)
gymnasium.register("Faulty-v0", Planes, kwargs={"is_faulty": True})
