from app.accounts.llm_check import check_llm
from app.accounts.llm_usage import get_llm_usage
from app.edges.rest.routing import ApiRouter

router = ApiRouter("llm")
router.serve("POST", "/llm/check", check_llm)
router.serve("GET", "/llm/usage", get_llm_usage)
