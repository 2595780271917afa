from tests.core.text.test_inert import SLY, is_inert
from tests.dreams.stories import KILN, dream, said


def test_a_memory_hides_nothing_in_a_dreams_prompt(service, api, llm):
    api.batch(said([*KILN, SLY]))
    dream(service, api)
    assert llm.requests
    assert is_inert("".join(request["messages"][-1]["content"] for request in llm.requests))
