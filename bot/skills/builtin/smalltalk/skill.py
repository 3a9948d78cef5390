"""This skill has replies and no tools."""

from offhand import Skill

skill = Skill("smalltalk")
