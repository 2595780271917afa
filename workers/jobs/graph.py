from app.graph.follow import GRAPH, GRAPH_JOB

HANDLERS = {GRAPH_JOB: GRAPH.job}
