from app.graph.follow import GRAPH_JOB, graph_job

HANDLERS = {GRAPH_JOB: graph_job}
