# Each further language would slow every fit of the router. tests/languages turns them all on.
USUAL_LANGUAGES = ("en", "zh")
