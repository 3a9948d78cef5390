"""The settings of learning. Each is OFFHAND_<FIELD>."""

from pydantic import BaseModel


class LearningSettings(BaseModel):
    auto_learn: bool = False
