from app.facts.follow import FACTS_JOB, facts_job
from app.state.erase import EXPIRE_JOB, expire_job

HANDLERS = {FACTS_JOB: facts_job, EXPIRE_JOB: expire_job}
