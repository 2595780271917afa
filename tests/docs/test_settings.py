import re

from app.settings import Settings
from tests.docs.test_samples import PAGES


def test_the_docs_name_every_setting():
    words = set(re.findall(r"\w+", "".join(page.read_text() for page in PAGES)))
    fields = Settings.model_fields.items()
    variables = {field.validation_alias or f"REVERIE_{name.upper()}" for name, field in fields}
    assert variables - words == set()
