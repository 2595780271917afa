from app.state.erase import EXPIRE_JOB, expire_job

HANDLERS = {EXPIRE_JOB: expire_job}
