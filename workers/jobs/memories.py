from app.memories.backfill import embed_job
from app.memories.retention import ERASE_JOB, erase_job
from app.memories.searchable import EMBED_JOB

HANDLERS = {EMBED_JOB: embed_job, ERASE_JOB: erase_job}
