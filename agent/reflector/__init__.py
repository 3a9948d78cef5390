"""Learning from turns after their replies have gone."""

from agent.reflector.reflector import Reflector

__all__ = ["Reflector"]
