"""The BERT and DeBERTa encoders, in a form that trains quickly on a CPU.

The transformers library pads every text to the longest, and needs an older tokenizers than
Reverie does. Here several texts share a row, and word vectors are an input and not a weight.
"""

import json
import re
from collections.abc import Sequence

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from app.providers.facts.tokens import base_file

LONGEST, REACH = 128, 48  # DeBERTa tells distances apart up to the reach
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
_NAMES = {
    r"^deberta\.|attention\.self\.|_proj|\.dense": "",
    r"encoder\.layer": "layers",
    r"attention\.output\.LayerNorm": "attended_norm",
    r"attention\.output": "attended",
    r"output\.LayerNorm": "output_norm",
    r"embeddings\.LayerNorm": "norm",
}


class Adapted(nn.Module):
    """A published matrix that stays as it is, and a trained change of low rank (LoRA)."""

    def __init__(self, published: nn.Linear, rank: int) -> None:
        super().__init__()
        self.published = published.requires_grad_(False)
        self.down = nn.Linear(published.in_features, rank, bias=False)
        self.up = nn.Linear(rank, published.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, states: Tensor) -> Tensor:
        changed: Tensor = self.published(states) + self.up(self.down(states))
        return changed


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, epsilon: float) -> None:
        super().__init__()
        self.heads, self.head_width, self.fixed_places = heads, width // heads, list[Tensor]()
        self.query, self.key, self.value, self.attended = (
            nn.Linear(width, width) for _ in range(4)
        )
        self.intermediate, self.output = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.attended_norm, self.output_norm = (nn.LayerNorm(width, epsilon) for _ in range(2))

    def forward(
        self, states: Tensor, mask: Tensor | None, relative: tuple[Tensor, Tensor] | None
    ) -> Tensor:
        query, key, value = (self._split(f(states)) for f in (self.query, self.key, self.value))
        scale = ((3 if relative else 1) * self.head_width) ** -0.5
        query = query * scale
        scores = query @ key.transpose(-1, -2)
        if relative:
            vectors, distances = relative
            place_keys, place_queries = self.fixed_places or self.project(vectors)
            to_place = (query @ place_keys).gather(-1, distances)
            from_place = (key @ place_queries).gather(-1, distances.transpose(-1, -2))
            scores = scores + to_place + scale * from_place.transpose(-1, -2)
        if mask is not None:
            scores = scores + mask
        mixed = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        states = self.attended_norm(states + self.attended(mixed))
        return self.output_norm(states + self.output(functional.gelu(self.intermediate(states))))

    def project(self, places: Tensor) -> list[Tensor]:
        return [self._split(f(places)).transpose(-1, -2) for f in (self.key, self.query)]

    def _split(self, states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], -1, self.heads, self.head_width).transpose(1, 2)


class Encoder(nn.Module):
    def __init__(self, base: str, frozen_layers: int) -> None:
        super().__init__()
        config = json.loads(base_file(base, "config.json").read_bytes())
        self.heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self.width = width = config["hidden_size"]
        self.norm = nn.LayerNorm(width, epsilon)
        self.layers = nn.ModuleList(Layer(width, self.heads, epsilon) for _ in range(12))
        weights = {
            _own_name(n): w for n, w in load_file(base_file(base, "model.safetensors")).items()
        }
        self.load_state_dict({name: weights[name] for name in self.state_dict()})
        for frozen in (self.norm, self.layers[:frozen_layers]):
            frozen.requires_grad_(False)
        self.words = weights["embeddings.word_embeddings.weight"]
        self.relative = bool(config.get("relative_attention"))
        if self.relative:
            near = weights["encoder.rel_embeddings.weight"][None, 256 - REACH : 257 + REACH]
            norm = (weights[f"encoder.LayerNorm.{name}"] for name in ("weight", "bias"))
            self.places = functional.layer_norm(near, [width], *norm, epsilon)
        else:
            places = weights["embeddings.position_embeddings.weight"][:LONGEST]
            self.places = places + weights["embeddings.token_type_embeddings.weight"][0]

    def forward(
        self, words: Tensor, places: Tensor | None = None, mask: Tensor | None = None
    ) -> Tensor:
        steps, relative = torch.arange(words.shape[1]), None
        if self.relative:
            distances = (steps[:, None] - steps).clamp(-REACH, REACH) + REACH
            relative = self.places, distances.expand(words.shape[0], self.heads, -1, -1)
        else:
            words = words + self.places[steps if places is None else places]
        states = functional.dropout(self.norm(words), 0.1, self.training)
        for layer in self.layers:
            states = layer(states, mask, relative)
        return states

    def read(self, texts: Sequence[Sequence[int]]) -> list[Tensor]:
        """The states of each text's tokens."""
        width, filled, spots = max(map(len, texts)), list[int](), {}
        for n in sorted(range(len(texts)), key=lambda n: -len(texts[n])):
            row = next((r for r, used in enumerate(filled) if used + len(texts[n]) <= width), None)
            if row is None:
                row = len(filled)
                filled.append(0)
            spots[n] = row * width + filled[row]
            filled[row] += len(texts[n])
        ids, places, owners = torch.zeros(3, len(filled) * width, dtype=torch.long)
        where = torch.tensor(
            [spots[n] + k for n, text in enumerate(texts) for k in range(len(text))]
        )
        ids[where] = torch.tensor([token for text in texts for token in text])
        places[where] = torch.tensor([k for text in texts for k in range(len(text))])
        owners[where] = torch.tensor([n + 1 for n, text in enumerate(texts) for _ in text])
        ids, places, owners = (each.view(-1, width) for each in (ids, places, owners))
        mask = -1e4 * (owners[:, None, :, None] != owners[:, None, None, :])
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            states = self(self.words[ids], places, mask.bfloat16() if HAS_BFLOAT16 else mask)
        return list(states.float().flatten(0, 1)[where].split([len(text) for text in texts]))


def _own_name(name: str) -> str:
    for pattern, replacement in _NAMES.items():
        name = re.sub(pattern, replacement, name)
    return name
