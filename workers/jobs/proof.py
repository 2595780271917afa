from app.db.chain import ANCHOR_JOB
from app.proof.anchors import anchor_job

HANDLERS = {ANCHOR_JOB: anchor_job}
