"""Model-written texts on which a prepared model must agree with its original."""

PROBES = [
    "hi",
    "Remind me to call my sister at 5pm",
    "what is 17 * 23?",
    "  How WARM will it be\tin Lisbon\non Saturday?  ",
    "I moved to Rotterdam last spring, and I now work nights as a nurse at the children's hospital.",
    "明天早上八点提醒我带伞",
    "¿Cuántos kilómetros son cien millas?",
    "Добавь молоко в список покупок",
    "thanks, that worked 👍🫠",
    # Longer than most models read, so that cutting is compared too.
    "The harbour froze early that year, so the ferries stayed in port and the post came by sledge. " * 40,
]
