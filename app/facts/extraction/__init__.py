"""An LLM reads memories after the local models have, and improves on their facts."""
