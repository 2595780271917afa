"""The two networks: an encoder each, and a few outputs on top."""

from torch import Tensor, nn

from app.providers.facts.spans import FIRST_TOPIC, TOPICS
from app.providers.facts.tokens import FINDER_BASE, JUDGE_BASE
from training.encoder import Adapted, Encoder

VECTOR_SIZE, RANK = 128, 16
FINDER_FROZEN_LAYERS, JUDGE_FROZEN_LAYERS = 3, 6


class Finder(nn.Module):
    """Labels each token, and gives it a vector. It also judges pairs, in any language."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(FINDER_BASE, FINDER_FROZEN_LAYERS)
        self.labels = nn.Linear(self.encoder.width, FIRST_TOPIC + len(TOPICS))
        self.vectors = nn.Linear(self.encoder.width, VECTOR_SIZE, bias=False)
        nn.init.orthogonal_(self.vectors.weight)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(words)
        return self.labels(states), self.vectors(states)


class Judge(nn.Module):
    """Reads an English statement in its text. Its first token has two outputs: whether it ends
    the fact that is given with it, and whether it is a lasting fact itself."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(JUDGE_BASE, JUDGE_FROZEN_LAYERS)
        self.labels = nn.Linear(self.encoder.width, 2)
        for layer in self.encoder.layers[JUDGE_FROZEN_LAYERS:]:
            for name, part in list(layer.named_children()):
                if isinstance(part, nn.Linear):
                    setattr(layer, name, Adapted(part, RANK))

    def forward(self, words: Tensor) -> Tensor:
        labels: Tensor = self.labels(self.encoder(words)[:, :1])
        return labels


NETWORKS: dict[str, type[Finder | Judge]] = {"finder": Finder, "judge": Judge}
