"""The model client, tools and their guard, the ReAct loop, plans and the reflector."""
