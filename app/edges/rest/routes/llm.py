from app.accounts.llm_check import check_llm
from app.accounts.llm_usage import get_llm_usage
from app.edges.rest.routing import ApiRouter
from app.facts.extraction.queue import get_extraction, update_extraction

router = ApiRouter("llm")
router.serve("POST", "/llm/check", check_llm)
router.serve("GET", "/llm/usage", get_llm_usage)
router.serve("GET", "/extraction", get_extraction)
router.serve("PATCH", "/extraction", update_extraction)
