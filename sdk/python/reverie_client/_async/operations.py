# Written by generate.py. Do not edit.
"""A method for each route that takes and gives JSON."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal, Unpack, cast

from .. import types as t
from .._calls import Call, segment
from .transport import AsyncTransport


class AsyncOperations(AsyncTransport):
    async def list_ask_runs(self, **options: Unpack[t.ListAskRunsOptions]) -> t.AskRuns:
        """`GET /v1/ask/runs`. The records of the latest questions, newest first."""
        return cast("t.AskRuns", await self._call(Call("GET", "/v1/ask/runs", query=options)))

    def iter_ask_runs(self, **options: Unpack[t.ListAskRunsOptions]) -> AsyncIterator[t.AskRun]:
        """Every page of `list_ask_runs`. `limit` is the size of a page."""
        return self._pages("runs", "before", options, self.list_ask_runs)

    async def ask(self, question: str, **options: Unpack[t.AskOptions]) -> t.Asked:
        """`POST /v1/ask`. Answers a question from the memories, with citations. With no LLM it
        quotes the best current passages."""
        return cast(
            "t.Asked",
            await self._call(Call("POST", "/v1/ask", body={"question": question, **options})),
        )

    async def export_skill(self, topic: str, **options: Unpack[t.ExportSkillOptions]) -> t.Skill:
        """`POST /v1/skills`. What is known about a topic, as a SKILL.md file. Nothing is
        stored."""
        return cast(
            "t.Skill",
            await self._call(Call("POST", "/v1/skills", body={"topic": topic, **options})),
        )

    async def profile(self, **options: Unpack[t.ProfileOptions]) -> t.Profile:
        """`GET /v1/profile`. The self-model and key current facts, to load when a conversation
        starts."""
        return cast("t.Profile", await self._call(Call("GET", "/v1/profile", query=options)))

    async def list_dreams(self, **options: Unpack[t.ListDreamsOptions]) -> t.DreamList:
        """`GET /v1/dreams`. The latest first."""
        return cast("t.DreamList", await self._call(Call("GET", "/v1/dreams", query=options)))

    def iter_dreams(self, **options: Unpack[t.ListDreamsOptions]) -> AsyncIterator[t.DreamSummary]:
        """Every page of `list_dreams`. `limit` is the size of a page."""
        return self._pages("dreams", "before", options, self.list_dreams)

    async def start_dream(self, **options: Unpack[t.StartDreamOptions]) -> t.DreamSummary:
        """`POST /v1/dreams`. Queues a dream. Read it by its id until its status is `done` or
        `failed`."""
        return cast("t.DreamSummary", await self._call(Call("POST", "/v1/dreams", body=options)))

    async def undo_dream(self, id: int) -> t.Undone:
        """`POST /v1/dreams/{id}/undo`. Erases what the dream wrote, and reopens what it
        settled. What it wrote is not dreamed again, and what it settled is left to the user."""
        return cast("t.Undone", await self._call(Call("POST", f"/v1/dreams/{segment(id)}/undo")))

    async def list_contradictions(
        self, **options: Unpack[t.ListContradictionsOptions]
    ) -> t.ContradictionPage:
        """`GET /v1/contradictions`. Pairs that may conflict, and that nobody has settled. The
        latest first."""
        return cast(
            "t.ContradictionPage",
            await self._call(Call("GET", "/v1/contradictions", query=options)),
        )

    def iter_contradictions(
        self, **options: Unpack[t.ListContradictionsOptions]
    ) -> AsyncIterator[t.Contradiction]:
        """Every page of `list_contradictions`. `limit` is the size of a page."""
        return self._pages("contradictions", "cursor", options, self.list_contradictions)

    async def settle_contradiction(
        self, ids: Sequence[int], keep: int | Literal["both"]
    ) -> t.Contradiction:
        """`POST /v1/contradictions/settle`. Keeps both, or keeps one and marks the other as
        superseded by it."""
        return cast(
            "t.Contradiction",
            await self._call(
                Call("POST", "/v1/contradictions/settle", body={"ids": ids, "keep": keep})
            ),
        )

    async def get_schedule(self) -> t.Schedule:
        """`GET /v1/schedule`."""
        return cast("t.Schedule", await self._call(Call("GET", "/v1/schedule")))

    async def update_schedule(self, paused: bool) -> t.Schedule:
        """`PATCH /v1/schedule`."""
        return cast(
            "t.Schedule", await self._call(Call("PATCH", "/v1/schedule", body={"paused": paused}))
        )

    async def run_decay(self) -> t.Decayed:
        """`POST /v1/decay`. Erases what has expired and marks what has faded, without waiting
        for the night."""
        return cast("t.Decayed", await self._call(Call("POST", "/v1/decay")))

    async def score_importance(
        self, content: str, **options: Unpack[t.ScoreImportanceOptions]
    ) -> t.Importance:
        """`POST /v1/importance`. Has the LLM rate a text. The server needs one."""
        return cast(
            "t.Importance",
            await self._call(Call("POST", "/v1/importance", body={"content": content, **options})),
        )

    async def recall_expanded(
        self, query: str | None = None, **options: Unpack[t.RecallExpandedOptions]
    ) -> t.ExpandedRecall:
        """`POST /v1/recall/expanded`. Recall, after the LLM has added likely words to the
        query."""
        return cast(
            "t.ExpandedRecall",
            await self._call(Call("POST", "/v1/recall/expanded", body={"query": query, **options})),
        )

    async def get_dream(self, id: int, **options: Unpack[t.GetDreamOptions]) -> t.Dream:
        """`GET /v1/dreams/{id}`. Each phase's report, and what the dream wrote, with its
        evidence."""
        return cast(
            "t.Dream", await self._call(Call("GET", f"/v1/dreams/{segment(id)}", query=options))
        )

    async def read_log(self, **options: Unpack[t.ReadLogOptions]) -> t.Log:
        """`GET /v1/log`. Changes in commit order, after a sequence number. Events hold ids,
        never text."""
        return cast("t.Log", await self._call(Call("GET", "/v1/log", query=options)))

    async def list_facts(self, **options: Unpack[t.ListFactsOptions]) -> t.FactPage:
        """`GET /v1/facts`. The lasting statements that were found inside memories."""
        return cast("t.FactPage", await self._call(Call("GET", "/v1/facts", query=options)))

    def iter_facts(self, **options: Unpack[t.ListFactsOptions]) -> AsyncIterator[t.Fact]:
        """Every page of `list_facts`. `limit` is the size of a page."""
        return self._pages("facts", "cursor", options, self.list_facts)

    async def get_fact(self, id: int) -> t.Fact:
        """`GET /v1/facts/{id}`."""
        return cast("t.Fact", await self._call(Call("GET", f"/v1/facts/{segment(id)}")))

    async def dismiss_fact(self, id: int) -> t.Fact:
        """`POST /v1/facts/{id}/dismiss`. Says that it is no fact. It leaves the profile and
        ends nothing. Its memory stays."""
        return cast("t.Fact", await self._call(Call("POST", f"/v1/facts/{segment(id)}/dismiss")))

    async def undismiss_fact(self, id: int) -> t.Fact:
        """`DELETE /v1/facts/{id}/dismiss`."""
        return cast("t.Fact", await self._call(Call("DELETE", f"/v1/facts/{segment(id)}/dismiss")))

    async def pin_fact(self, id: int) -> t.Fact:
        """`POST /v1/facts/{id}/pin`. Puts it first in the profile. No model can end a pinned
        fact."""
        return cast("t.Fact", await self._call(Call("POST", f"/v1/facts/{segment(id)}/pin")))

    async def unpin_fact(self, id: int) -> t.Fact:
        """`DELETE /v1/facts/{id}/pin`."""
        return cast("t.Fact", await self._call(Call("DELETE", f"/v1/facts/{segment(id)}/pin")))

    async def confirm_fact_replacement(self, id: int) -> t.Fact:
        """`POST /v1/facts/{id}/confirm`. Says that the fact in its `maybe_superseded_by` or
        `superseded_by` did end it."""
        return cast("t.Fact", await self._call(Call("POST", f"/v1/facts/{segment(id)}/confirm")))

    async def undo_fact_replacement(self, id: int) -> t.Fact:
        """`POST /v1/facts/{id}/undo`. Says that it still holds. The same statements will not
        end it again."""
        return cast("t.Fact", await self._call(Call("POST", f"/v1/facts/{segment(id)}/undo")))

    async def link(
        self,
        source_id: int,
        target_id: int,
        type: Literal[
            "causes",
            "supports",
            "resolves",
            "concurrent_with",
            "elaborates",
            "happens_before",
            "happens_after",
            "contradicts",
            "relates",
            "follows",
        ],
        **options: Unpack[t.LinkOptions],
    ) -> t.Link:
        """`POST /v1/links`. Links two memories. Stating a link again sets its strength."""
        return cast(
            "t.Link",
            await self._call(
                Call(
                    "POST",
                    "/v1/links",
                    body={"source_id": source_id, "target_id": target_id, "type": type, **options},
                )
            ),
        )

    async def list_links(self, **options: Unpack[t.ListLinksOptions]) -> t.LinkPage:
        """`GET /v1/links`. By source, the latest stored first."""
        return cast("t.LinkPage", await self._call(Call("GET", "/v1/links", query=options)))

    def iter_links(self, **options: Unpack[t.ListLinksOptions]) -> AsyncIterator[t.Link]:
        """Every page of `list_links`. `limit` is the size of a page."""
        return self._pages("links", "cursor", options, self.list_links)

    async def delete_link(
        self,
        source_id: int,
        target_id: int,
        type: Literal[
            "causes",
            "supports",
            "resolves",
            "concurrent_with",
            "elaborates",
            "happens_before",
            "happens_after",
            "contradicts",
            "relates",
            "follows",
        ],
    ) -> t.Unlinked:
        """`DELETE /v1/links`."""
        return cast(
            "t.Unlinked",
            await self._call(
                Call(
                    "DELETE",
                    "/v1/links",
                    query={"source_id": source_id, "target_id": target_id, "type": type},
                )
            ),
        )

    async def list_entities(self, **options: Unpack[t.ListEntitiesOptions]) -> t.EntityPage:
        """`GET /v1/entities`. The most mentioned first."""
        return cast("t.EntityPage", await self._call(Call("GET", "/v1/entities", query=options)))

    def iter_entities(self, **options: Unpack[t.ListEntitiesOptions]) -> AsyncIterator[t.Entity]:
        """Every page of `list_entities`. `limit` is the size of a page."""
        return self._pages("entities", "cursor", options, self.list_entities)

    async def get_entity(self, id: int, **options: Unpack[t.GetEntityOptions]) -> t.EntityDetail:
        """`GET /v1/entities/{id}`. With its memories, and the entities mentioned beside it."""
        return cast(
            "t.EntityDetail",
            await self._call(Call("GET", f"/v1/entities/{segment(id)}", query=options)),
        )

    def iter_entity_memories(
        self, id: int, **options: Unpack[t.GetEntityOptions]
    ) -> AsyncIterator[t.Memory]:
        """Every page of `get_entity`. `limit` is the size of a page."""
        return self._pages("memories", "cursor", options, self.get_entity, id)

    async def add_alias(self, id: int, name: str) -> t.Entity:
        """`POST /v1/entities/{id}/aliases`. Gives it another name. If an entity has that name
        already, the two become one."""
        return cast(
            "t.Entity",
            await self._call(
                Call("POST", f"/v1/entities/{segment(id)}/aliases", body={"name": name})
            ),
        )

    async def remove_alias(self, id: int, name: str) -> t.Entity:
        """`DELETE /v1/entities/{id}/aliases`. Says that the name is not this entity's. If
        memories use the name it becomes an entity of its own, and no rule joins it again."""
        return cast(
            "t.Entity",
            await self._call(
                Call("DELETE", f"/v1/entities/{segment(id)}/aliases", query={"name": name})
            ),
        )

    async def get_subgraph(
        self, query: str | None = None, **options: Unpack[t.GetSubgraphOptions]
    ) -> t.Subgraph:
        """`GET /v1/graph`. The memories around a query, or the latest ones, with their links
        and entities."""
        return cast(
            "t.Subgraph",
            await self._call(Call("GET", "/v1/graph", query={"query": query, **options})),
        )

    async def get_entity_map(self, **options: Unpack[t.GetEntityMapOptions]) -> t.EntityMap:
        """`GET /v1/graph/entities`. The most mentioned entities, and how often they are
        mentioned together."""
        return cast(
            "t.EntityMap", await self._call(Call("GET", "/v1/graph/entities", query=options))
        )

    async def list_communities(self, **options: Unpack[t.ListCommunitiesOptions]) -> t.Communities:
        """`GET /v1/communities`. Groups of memories that belong together, each summed up in its
        own words."""
        return cast(
            "t.Communities", await self._call(Call("GET", "/v1/communities", query=options))
        )

    async def list_conversations(
        self, **options: Unpack[t.ListConversationsOptions]
    ) -> t.ConversationPage:
        """`GET /v1/conversations`. The one last added to comes first."""
        return cast(
            "t.ConversationPage", await self._call(Call("GET", "/v1/conversations", query=options))
        )

    def iter_conversations(
        self, **options: Unpack[t.ListConversationsOptions]
    ) -> AsyncIterator[t.Conversation]:
        """Every page of `list_conversations`. `limit` is the size of a page."""
        return self._pages("conversations", "cursor", options, self.list_conversations)

    async def get_conversation(
        self, id: int, **options: Unpack[t.GetConversationOptions]
    ) -> t.ConversationDetail:
        """`GET /v1/conversations/{id}`. With its memories, in order of storing."""
        return cast(
            "t.ConversationDetail",
            await self._call(Call("GET", f"/v1/conversations/{segment(id)}", query=options)),
        )

    def iter_conversation_memories(
        self, id: int, **options: Unpack[t.GetConversationOptions]
    ) -> AsyncIterator[t.Memory]:
        """Every page of `get_conversation`. `limit` is the size of a page."""
        return self._pages("memories", "cursor", options, self.get_conversation, id)

    async def check_llm(self) -> t.LlmCheck:
        """`POST /v1/llm/check`. Makes one small call to the LLM, with no memory in it. The
        daily budget pays."""
        return cast("t.LlmCheck", await self._call(Call("POST", "/v1/llm/check")))

    async def get_llm_usage(self, **options: Unpack[t.GetLlmUsageOptions]) -> t.LlmUsage:
        """`GET /v1/llm/usage`. The LLM's calls and tokens, by day, key, model and purpose."""
        return cast("t.LlmUsage", await self._call(Call("GET", "/v1/llm/usage", query=options)))

    async def get_extraction(self) -> t.Extraction:
        """`GET /v1/extraction`. Whether the LLM extracts this tenant's facts, and how far it
        has come."""
        return cast("t.Extraction", await self._call(Call("GET", "/v1/extraction")))

    async def update_extraction(self, enabled: bool) -> t.Extraction:
        """`PATCH /v1/extraction`. Turns the extraction of facts by the LLM on or off for this
        tenant."""
        return cast(
            "t.Extraction",
            await self._call(Call("PATCH", "/v1/extraction", body={"enabled": enabled})),
        )

    async def purge(self, **options: Unpack[t.PurgeOptions]) -> t.Purged:
        """`POST /v1/memories/purge`. Erases every memory that matches, forgotten and expired
        ones too. Needs a filter."""
        return cast("t.Purged", await self._call(Call("POST", "/v1/memories/purge", body=options)))

    async def get(self, id: int) -> t.Memory:
        """`GET /v1/memories/{id}`."""
        return cast("t.Memory", await self._call(Call("GET", f"/v1/memories/{segment(id)}")))

    async def update(self, id: int, **options: Unpack[t.UpdateOptions]) -> t.Memory:
        """`PATCH /v1/memories/{id}`. Changes the fields given, and keeps the earlier
        version."""
        return cast(
            "t.Memory", await self._call(Call("PATCH", f"/v1/memories/{segment(id)}", body=options))
        )

    async def delete(self, id: int) -> t.Erased:
        """`DELETE /v1/memories/{id}`. Erases it for good, with its versions and all that was
        derived from it."""
        return cast("t.Erased", await self._call(Call("DELETE", f"/v1/memories/{segment(id)}")))

    async def forget(self, id: int) -> t.Forgotten:
        """`POST /v1/memories/{id}/forget`. Hides it. It can be restored for 30 days, and is
        then erased."""
        return cast(
            "t.Forgotten", await self._call(Call("POST", f"/v1/memories/{segment(id)}/forget"))
        )

    async def restore(self, id: int) -> t.Memory:
        """`POST /v1/memories/{id}/restore`."""
        return cast(
            "t.Memory", await self._call(Call("POST", f"/v1/memories/{segment(id)}/restore"))
        )

    async def reinstate(self, id: int) -> t.Memory:
        """`POST /v1/memories/{id}/reinstate`. Undoes superseding: this memory is current
        again."""
        return cast(
            "t.Memory", await self._call(Call("POST", f"/v1/memories/{segment(id)}/reinstate"))
        )

    async def stats(self, **options: Unpack[t.Filters]) -> t.Stats:
        """`GET /v1/stats`."""
        return cast("t.Stats", await self._call(Call("GET", "/v1/stats", query=options)))

    async def list_memories(self, **options: Unpack[t.ListMemoriesOptions]) -> t.Page:
        """`GET /v1/memories`."""
        return cast("t.Page", await self._call(Call("GET", "/v1/memories", query=options)))

    def iter_memories(self, **options: Unpack[t.ListMemoriesOptions]) -> AsyncIterator[t.Memory]:
        """Every page of `list_memories`. `limit` is the size of a page."""
        return self._pages("memories", "cursor", options, self.list_memories)

    async def store(self, content: str, **options: Unpack[t.StoreOptions]) -> t.StoredMemory:
        """`POST /v1/memories`. Stores a memory. It is recallable on return."""
        return cast(
            "t.StoredMemory",
            await self._call(Call("POST", "/v1/memories", body={"content": content, **options})),
        )

    async def list_users(self, **options: Unpack[t.ListUsersOptions]) -> t.UserPage:
        """`GET /v1/users`. The end users who have memories, in order of name."""
        return cast("t.UserPage", await self._call(Call("GET", "/v1/users", query=options)))

    def iter_users(self, **options: Unpack[t.ListUsersOptions]) -> AsyncIterator[t.UserSummary]:
        """Every page of `list_users`. `limit` is the size of a page."""
        return self._pages("users", "cursor", options, self.list_users)

    async def list_namespaces(self, **options: Unpack[t.ListNamespacesOptions]) -> t.NamespacePage:
        """`GET /v1/namespaces`. The namespaces that hold memories, in order of name. A count
        leaves out those below it."""
        return cast(
            "t.NamespacePage", await self._call(Call("GET", "/v1/namespaces", query=options))
        )

    def iter_namespaces(
        self, **options: Unpack[t.ListNamespacesOptions]
    ) -> AsyncIterator[t.NamespaceSummary]:
        """Every page of `list_namespaces`. `limit` is the size of a page."""
        return self._pages("namespaces", "cursor", options, self.list_namespaces)

    async def store_batch(self, memories: Sequence[t.NewMemory]) -> t.StoredBatch:
        """`POST /v1/memories/batch`. Stores all of them, in order, or none."""
        return cast(
            "t.StoredBatch",
            await self._call(Call("POST", "/v1/memories/batch", body={"memories": memories})),
        )

    async def hydrate(self, ids: Sequence[int]) -> t.Memories:
        """`POST /v1/memories/hydrate`. Whole memories by id, in the order asked. Unknown ids
        are left out."""
        return cast(
            "t.Memories", await self._call(Call("POST", "/v1/memories/hydrate", body={"ids": ids}))
        )

    async def history(self, id: int, **options: Unpack[t.HistoryOptions]) -> t.History:
        """`GET /v1/memories/{id}/history`."""
        return cast(
            "t.History",
            await self._call(Call("GET", f"/v1/memories/{segment(id)}/history", query=options)),
        )

    async def erase_user(self, related_user: str) -> t.ErasedUser:
        """`DELETE /v1/users/{related_user}`. Erases all that is held on one end user."""
        return cast(
            "t.ErasedUser", await self._call(Call("DELETE", f"/v1/users/{segment(related_user)}"))
        )

    async def get_log_head(self) -> t.LogHead:
        """`GET /v1/log/head`. Save it elsewhere: it shows later that the log was neither cut
        short nor rewritten."""
        return cast("t.LogHead", await self._call(Call("GET", "/v1/log/head")))

    async def get_receipt(self, id: int, **options: Unpack[t.GetReceiptOptions]) -> t.Receipt:
        """`GET /v1/memories/{id}/receipt`. Proof that the memory's current version is in the
        log, for `reverie verify --receipt`."""
        return cast(
            "t.Receipt",
            await self._call(Call("GET", f"/v1/memories/{segment(id)}/receipt", query=options)),
        )

    async def recall(
        self, query: str | None = None, **options: Unpack[t.RecallOptions]
    ) -> t.Recalled:
        """`POST /v1/recall`. The memories that best answer a query, by meaning and by
        keyword."""
        return cast(
            "t.Recalled",
            await self._call(Call("POST", "/v1/recall", body={"query": query, **options})),
        )

    async def recall_summaries(
        self, query: str | None = None, **options: Unpack[t.RecallSummariesOptions]
    ) -> t.RecalledSummaries:
        """`POST /v1/recall/summaries`. Recall without the content. `/memories/hydrate` fetches
        the ones worth reading."""
        return cast(
            "t.RecalledSummaries",
            await self._call(
                Call("POST", "/v1/recall/summaries", body={"query": query, **options})
            ),
        )

    async def search(self, query: str, **options: Unpack[t.SearchOptions]) -> t.SearchResults:
        """`POST /v1/search`. The memories that hold the query's words, each with a snippet.
        `node*` is a prefix."""
        return cast(
            "t.SearchResults",
            await self._call(Call("POST", "/v1/search", body={"query": query, **options})),
        )

    async def context(
        self, query: str | None = None, **options: Unpack[t.ContextOptions]
    ) -> t.Context:
        """`POST /v1/context`. Recall as a block of Markdown for a prompt, within a token
        budget."""
        return cast(
            "t.Context",
            await self._call(Call("POST", "/v1/context", body={"query": query, **options})),
        )

    async def clinamen(self, context: str, **options: Unpack[t.ClinamenOptions]) -> t.Clinamen:
        """`POST /v1/clinamen`. Important memories, over a day old, that are unlike the
        context."""
        return cast(
            "t.Clinamen",
            await self._call(Call("POST", "/v1/clinamen", body={"context": context, **options})),
        )

    async def live(self) -> t.Live:
        """`GET /v1/live`. 200 while the process runs, whatever the state of the database. Needs
        no key."""
        return cast("t.Live", await self._call(Call("GET", "/v1/live")))

    async def health(self) -> t.Health:
        """`GET /v1/health`. 200 once the service can store and recall. Needs no key."""
        return cast("t.Health", await self._call(Call("GET", "/v1/health")))

    async def list_state(self, **options: Unpack[t.ListStateOptions]) -> t.StatePage:
        """`GET /v1/state`. Working-memory values in a namespace and below it, oldest key
        first."""
        return cast("t.StatePage", await self._call(Call("GET", "/v1/state", query=options)))

    def iter_state(self, **options: Unpack[t.ListStateOptions]) -> AsyncIterator[t.StateValue]:
        """Every page of `list_state`. `limit` is the size of a page."""
        return self._pages("values", "cursor", options, self.list_state)

    async def set_state(
        self, key: str, value: Any, **options: Unpack[t.SetStateOptions]
    ) -> t.StoredStateValue:
        """`PUT /v1/state/{key}`. Sets a working-memory value, replacing the earlier one and its
        expiry."""
        return cast(
            "t.StoredStateValue",
            await self._call(
                Call("PUT", f"/v1/state/{segment(key)}", body={"value": value, **options})
            ),
        )

    async def get_state(self, key: str, **options: Unpack[t.GetStateOptions]) -> t.StateValue:
        """`GET /v1/state/{key}`."""
        return cast(
            "t.StateValue",
            await self._call(Call("GET", f"/v1/state/{segment(key)}", query=options)),
        )

    async def delete_state(
        self, key: str, **options: Unpack[t.DeleteStateOptions]
    ) -> t.ErasedState:
        """`DELETE /v1/state/{key}`."""
        return cast(
            "t.ErasedState",
            await self._call(Call("DELETE", f"/v1/state/{segment(key)}", query=options)),
        )

    async def get_tenant(self) -> t.Tenant:
        """`GET /v1/tenant`."""
        return cast("t.Tenant", await self._call(Call("GET", "/v1/tenant")))

    async def update_tenant(self, **options: Unpack[t.UpdateTenantOptions]) -> t.Tenant:
        """`PATCH /v1/tenant`."""
        return cast("t.Tenant", await self._call(Call("PATCH", "/v1/tenant", body=options)))

    async def delete_tenant(self, confirm: str) -> t.DeletedTenant:
        """`DELETE /v1/tenant`. Erases the tenant and all that it holds, for good. 202 if a
        worker has yet to finish."""
        return cast(
            "t.DeletedTenant",
            await self._call(Call("DELETE", "/v1/tenant", query={"confirm": confirm})),
        )

    async def get_usage(self) -> t.TenantUsage:
        """`GET /v1/usage`. What the tenant has used, and its quotas."""
        return cast("t.TenantUsage", await self._call(Call("GET", "/v1/usage")))

    async def read_audit(self, **options: Unpack[t.ReadAuditOptions]) -> t.Audit:
        """`GET /v1/audit`. Who did what, newest first."""
        return cast("t.Audit", await self._call(Call("GET", "/v1/audit", query=options)))

    def iter_audit(self, **options: Unpack[t.ReadAuditOptions]) -> AsyncIterator[t.AuditEntry]:
        """Every page of `read_audit`. `limit` is the size of a page."""
        return self._pages("events", "cursor", options, self.read_audit)

    async def list_keys(self) -> t.Keys:
        """`GET /v1/keys`."""
        return cast("t.Keys", await self._call(Call("GET", "/v1/keys")))

    async def create_key(self, name: str, **options: Unpack[t.CreateKeyOptions]) -> t.IssuedKey:
        """`POST /v1/keys`. Makes a key that is no wider than the caller's."""
        return cast(
            "t.IssuedKey",
            await self._call(Call("POST", "/v1/keys", body={"name": name, **options})),
        )

    async def revoke_key(self, id: int) -> t.Revoked:
        """`DELETE /v1/keys/{id}`. Takes effect at once, on every process."""
        return cast("t.Revoked", await self._call(Call("DELETE", f"/v1/keys/{segment(id)}")))

    async def list_apps(self) -> t.ConnectedApps:
        """`GET /v1/apps`. The apps that were let in by OAuth."""
        return cast("t.ConnectedApps", await self._call(Call("GET", "/v1/apps")))

    async def revoke_app(self, id: int) -> t.Revoked:
        """`DELETE /v1/apps/{id}`. Its tokens stop working at once, on every process."""
        return cast("t.Revoked", await self._call(Call("DELETE", f"/v1/apps/{segment(id)}")))

    async def register(self, name: str, **options: Unpack[t.RegisterOptions]) -> t.Registered:
        """`POST /v1/register`. Makes a new tenant, and returns its first key. Needs no key."""
        return cast(
            "t.Registered",
            await self._call(Call("POST", "/v1/register", body={"name": name, **options})),
        )

    async def list_imports(self, **options: Unpack[t.ListImportsOptions]) -> t.ImportPage:
        """`GET /v1/imports`. Newest first."""
        return cast("t.ImportPage", await self._call(Call("GET", "/v1/imports", query=options)))

    def iter_imports(self, **options: Unpack[t.ListImportsOptions]) -> AsyncIterator[t.Import]:
        """Every page of `list_imports`. `limit` is the size of a page."""
        return self._pages("imports", "cursor", options, self.list_imports)

    async def get_import(self, id: int) -> t.Import:
        """`GET /v1/imports/{id}`."""
        return cast("t.Import", await self._call(Call("GET", f"/v1/imports/{segment(id)}")))

    async def undo_import(self, id: int) -> t.Erased:
        """`POST /v1/imports/{id}/undo`. Stops the import, and erases what it added, unless
        another import holds that too. If this is cut off, asking again finishes it."""
        return cast("t.Erased", await self._call(Call("POST", f"/v1/imports/{segment(id)}/undo")))

    async def list_sources(self, **options: Unpack[t.ListSourcesOptions]) -> t.SourcePage:
        """`GET /v1/sources`. The imported files, folders and addresses that are kept in step,
        newest first."""
        return cast("t.SourcePage", await self._call(Call("GET", "/v1/sources", query=options)))

    def iter_sources(self, **options: Unpack[t.ListSourcesOptions]) -> AsyncIterator[t.Source]:
        """Every page of `list_sources`. `limit` is the size of a page."""
        return self._pages("sources", "cursor", options, self.list_sources)

    async def list_source_files(
        self, id: int, **options: Unpack[t.ListSourceFilesOptions]
    ) -> t.SourceFilePage:
        """`GET /v1/sources/{id}/files`. A source's files, in the order in which they were first
        imported."""
        return cast(
            "t.SourceFilePage",
            await self._call(Call("GET", f"/v1/sources/{segment(id)}/files", query=options)),
        )

    def iter_source_files(
        self, id: int, **options: Unpack[t.ListSourceFilesOptions]
    ) -> AsyncIterator[t.SourceFile]:
        """Every page of `list_source_files`. `limit` is the size of a page."""
        return self._pages("files", "cursor", options, self.list_source_files, id)

    async def list_snapshots(self) -> t.Snapshots:
        """`GET /v1/snapshots`. Newest first."""
        return cast("t.Snapshots", await self._call(Call("GET", "/v1/snapshots")))

    async def take_snapshot(self) -> t.Snapshot:
        """`POST /v1/snapshots`."""
        return cast("t.Snapshot", await self._call(Call("POST", "/v1/snapshots")))

    async def restore_snapshot(self, id: int) -> t.Restored:
        """`POST /v1/snapshots/{id}/restore`. Undoes later edits, forgets and additions. What
        was erased stays erased. It works a chunk at a time. If it is cut off, asking again
        finishes it."""
        return cast(
            "t.Restored", await self._call(Call("POST", f"/v1/snapshots/{segment(id)}/restore"))
        )

    async def list_wallets(self) -> t.Wallets:
        """`GET /v1/wallets`."""
        return cast("t.Wallets", await self._call(Call("GET", "/v1/wallets")))

    async def attach_wallet(
        self, wallet: str, message: str, signature: str, **options: Unpack[t.AttachWalletOptions]
    ) -> t.Wallet:
        """`POST /v1/wallets`. Lets a wallet open this tenant. Takes a signed challenge whose
        purpose is `attach`."""
        return cast(
            "t.Wallet",
            await self._call(
                Call(
                    "POST",
                    "/v1/wallets",
                    body={"wallet": wallet, "message": message, "signature": signature, **options},
                )
            ),
        )

    async def detach_wallet(self, id: int) -> t.Detached:
        """`DELETE /v1/wallets/{id}`. Also ends the keys that its sign-ins yielded, and the apps
        that it approved."""
        return cast("t.Detached", await self._call(Call("DELETE", f"/v1/wallets/{segment(id)}")))

    async def create_wallet_challenge(
        self, wallet: str, **options: Unpack[t.CreateWalletChallengeOptions]
    ) -> t.Challenge:
        """`POST /v1/wallets/challenge`. A message for a Solana wallet to sign. It works once,
        for five minutes. Needs no key."""
        return cast(
            "t.Challenge",
            await self._call(
                Call("POST", "/v1/wallets/challenge", body={"wallet": wallet, **options})
            ),
        )

    async def sign_in_with_wallet(
        self,
        wallet: str,
        message: str,
        signature: str,
        **options: Unpack[t.SignInWithWalletOptions],
    ) -> t.SignedIn:
        """`POST /v1/wallets/sign-in`. Exchanges a signed challenge for a key. Needs no key."""
        return cast(
            "t.SignedIn",
            await self._call(
                Call(
                    "POST",
                    "/v1/wallets/sign-in",
                    body={"wallet": wallet, "message": message, "signature": signature, **options},
                )
            ),
        )
