from app.dreams.intake import INTAKE, INTAKE_JOB
from app.dreams.runner import dream_job
from app.dreams.schedule import DREAM_JOB, TIMER_JOB, timer_job

HANDLERS = {INTAKE_JOB: INTAKE.job, TIMER_JOB: timer_job, DREAM_JOB: dream_job}
