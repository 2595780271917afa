"""Fifty notes such as an agent keeps, each with a question. Model-written and model-labelled."""

import httpx

from benchmarks.service import post

_PAIRS = """
The user is allergic to penicillin | which antibiotics must I avoid?
Production deploys are frozen every Friday afternoon | can we ship to production on Friday?
The staging database runs Postgres 16 on port 5433 | staging database port
ERR_CONN_4012 means the proxy closed an idle socket | what is ERR_CONN_4012?
The entry point of the service is src/app/main.py | where is the service's entry point?
Release v2.3.1 fixed the memory leak in the exporter | what changed in v2.3.1?
The pricing engine is written in C++ | which component uses C++?
Orders are sharded by user_id | how are orders sharded?
The user prefers tabs to spaces in Go files | indentation preference
The user's daughter Ilse turns seven on 14 September | when is my daughter's birthday?
The spare house key is under the blue flowerpot | where did I hide the spare key?
The user is vegetarian and dislikes mushrooms | what are my dietary restrictions?
Invoices go to the accountant on the first Monday of each month | when do I send invoices?
The car is due for its inspection in November | when does the vehicle need inspecting?
The landlord is Mr Okonkwo, reachable only in the mornings | who is my landlord?
The user's passport expires in February 2029 | is my passport still valid?
We chose Kafka over RabbitMQ because we need to replay events | why did we pick Kafka?
The dog, Biscuit, takes thyroid medicine twice a day | what medication does the dog take?
The user runs five kilometres on Tuesdays and Thursdays | what is my running schedule?
The wifi router is in the hall cupboard behind the coats | where is the router?
Stand-up starts at 09:30 Lisbon time | what time is stand-up?
The user gets migraines from red wine | what triggers my headaches?
Backups are kept for 35 days in the Frankfurt region | backup retention period
The user's blood type is O negative | what is my blood group?
The mortgage is fixed at 3.4 percent until 2031 | what interest rate do I pay on the house?
Pull requests need two approvals before merging | how many reviewers does a PR need?
The user's mother lives in Tromsø | where does my mum live?
The dentist is Dr Havel on Mill Street | who looks after my teeth?
The user is learning Portuguese with a tutor on Wednesdays | which language am I studying?
Feature flags live in the flags.yaml file at the repository root | where are feature flags defined?
The user wears size 43 shoes | my shoe size
The boiler was last serviced in October by Hearth and Co | when was the boiler serviced?
API rate limits are 600 requests a minute for each key | what is the API rate limit?
The user wants answers in metric units | should I use miles or kilometres?
The wedding anniversary is on 2 June | when is our anniversary?
The flaky checkout test is caused by a race in the cart cache | why is the checkout test flaky?
The user prefers aisle seats on long flights | which seat should I book on the plane?
The tax return must be filed by 31 July | tax deadline
The on-call rota changes every Monday at noon | when does on-call hand over?
The user's bicycle is a green Brompton | what bike do I ride?
Logs must never contain email addresses | what personal data is banned from logs?
The user takes coffee black with no sugar | how do I like my coffee?
The design system's primary colour is teal | what is our brand colour?
The tomatoes need watering every second evening | how often should I water the tomatoes?
The user's manager is Priya Raman | who is my boss?
The gym membership renews in January and costs 39 euros a month | how much is the gym?
The user is afraid of deep water | what phobia do I have?
Run make migrate before starting the server after a pull | what do I do after pulling new code?
The piano tuner comes once a year, in spring | how often is the piano tuned?
The quarterly budget for cloud hosting is 12,000 dollars | how much can we spend on hosting?
"""
NOTES = dict(line.split(" | ") for line in _PAIRS.strip().splitlines())


def notes_found_first(client: httpx.Client) -> int:
    def first(query: str) -> list[str]:
        reply = post(client, "/v1/recall", {"query": query, "limit": 1, "track_access": False})
        return [memory["content"] for memory in reply["memories"]]

    return sum(first(query) == [note] for note, query in NOTES.items())
