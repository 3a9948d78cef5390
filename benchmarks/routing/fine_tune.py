"""What fine-tuning the encoder on the intents would bring: python -m benchmarks.routing.fine_tune FOLDER

With 10 examples an intent, on CLINC150's validation split. The product does not do this.
"""

import argparse
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer

from benchmarks.routing import clinc
from benchmarks.routing.child import timed
from benchmarks.routing.measures import best_coverage, operating_point
from benchmarks.routing.run_offhand import classifier_alone
from memory.encoder import DEFAULT_MODEL

PRECISION = 0.98
BATCH = 32
SHARPNESS = 20  # Cosines lie too close together for a softmax.


def fine_tune(model: SentenceTransformer, examples: list, epochs: int) -> None:
    """Draws each example towards its intent's centre, which is learned too."""
    texts, names = zip(*examples, strict=True)
    labels = torch.tensor([sorted(set(names)).index(name) for name in names])
    vectors = model.encode(list(texts), convert_to_tensor=True, normalize_embeddings=True)
    centres = torch.stack([vectors[labels == label].mean(0) for label in labels.unique()]).requires_grad_()
    layers = [weight for name, weight in model.named_parameters() if "embeddings" not in name]
    model.requires_grad_(False).train()
    for weight in layers:
        weight.requires_grad_()
    optimiser = torch.optim.AdamW([{"params": layers, "lr": 3e-5}, {"params": [centres], "lr": 1e-3}])
    unit = torch.nn.functional.normalize
    for _ in range(epochs):
        for rows in torch.randperm(len(texts)).split(BATCH):
            batch = model(model.preprocess([texts[row] for row in rows]))["sentence_embedding"]
            cosines = unit(batch) @ unit(centres).T
            torch.nn.functional.cross_entropy(SHARPNESS * cosines, labels[rows]).backward()
            optimiser.step()
            optimiser.zero_grad()


def scores(model: SentenceTransformer, job: dict, truths: list) -> str:
    texts = [*(text for text, _ in job["examples"]), *job["background"], *job["queries"]]
    vectors = model.encode(texts, normalize_embeddings=True)
    rows = {text: row for row, text in enumerate(texts)}
    result = classifier_alone(job, lambda asked: vectors[[rows[text] for text in asked]])
    coverage, precision = operating_point(result["answers"], truths)
    return f"{best_coverage(result['guesses'], truths, PRECISION):.1%} | {precision:.1%} | {coverage:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds data_full.json from github.com/clinc/oos-eval")
    parser.add_argument("--epochs", type=int, default=3)
    options = parser.parse_args()
    data = clinc.load(options.folder)
    queries, truths = zip(*clinc.queries(data, "val"), strict=True)
    background = [text for text, _ in data["oos_train"]]
    job = {"examples": data["train"][::10], "background": background, "queries": queries}
    job["precision"] = PRECISION
    torch.manual_seed(1)
    model = SentenceTransformer(DEFAULT_MODEL, device="cpu")
    print("| Encoder | Best coverage | Own threshold: precision | and coverage |\n" + "|---" * 4 + "|")
    print(f"| As published | {scores(model, job, truths)} |", flush=True)
    _, seconds = timed(fine_tune, model, job["examples"], options.epochs)
    print(f"| Fine-tuned, in {seconds:.0f} s | {scores(model, job, truths)} |")


if __name__ == "__main__":
    main()
