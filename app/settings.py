"""Server settings, read from `REVERIE_*` environment variables. See docs/configuration.md."""

import json
from base64 import b64decode
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import (
    Field,
    IPvAnyNetwork,
    NonNegativeInt,
    PositiveInt,
    SecretBytes,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="REVERIE_",
        env_ignore_empty=True,
        validate_by_name=True,
        hide_input_in_errors=True,
    )

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    grpc_port: int | None = Field(default=None, ge=0, le=65535)
    public_url: str | None = None
    signup: Literal["open", "invite", "closed"] | None = None
    rate_limit: int = Field(default=6000, ge=0)
    tenant_rate_limit: PositiveInt | None = None  # default: five times a key's
    signups_per_hour: PositiveInt | None = None  # default: 20, and no limit on a private server
    quota_memories: NonNegativeInt | None = None
    quota_bytes: NonNegativeInt | None = None
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode] = []
    allowed_origins: Annotated[list[str], NoDecode] = []
    client_documents: bool = True

    data_dir: Path = Field(default_factory=lambda: user_data_path("reverie"))
    database_url: str | None = Field(default=None, repr=False)
    database_pool_size: PositiveInt = 10
    redis_url: str | None = Field(default=None, repr=False)
    postgres_bin: Path | None = None

    master_key: SecretBytes | None = None
    old_master_key: SecretBytes | None = None
    database_disk: Path | None = None
    min_free_bytes: NonNegativeInt = 128 * 1024**2
    max_concurrency: PositiveInt = 128
    max_wait: float = Field(default=20, gt=0)
    statement_timeout: float = Field(default=30, gt=0)
    metrics_token: SecretStr | None = None
    log_format: Literal["json", "text"] | None = None
    backup_dir: Path | None = None
    backup_every_hours: float = Field(default=24, gt=0)
    backup_keep: PositiveInt = 7

    wallet_sign_in: bool = True
    verifiable_log: bool = False
    log_key: SecretBytes | None = None
    anchor_rpc_url: SecretStr | None = None  # providers put their API key in it
    anchor_key: SecretStr | None = None
    anchor_every_hours: float = Field(default=24, gt=0, le=24 * 366)

    embedder: Literal["local", "voyage", "openai", "none"] = "local"
    embedder_model: str | None = None
    embedder_dimensions: PositiveInt | None = None
    embedder_url: str | None = None
    embedder_timeout: float = Field(default=10, gt=0)
    embedder_batch_size: PositiveInt = 64
    embedder_max_tokens: int | None = Field(default=None, ge=64)
    embedder_query_prefix: str | None = None
    embedder_document_prefix: str | None = None
    voyage_api_key: SecretStr | None = Field(default=None, validation_alias="VOYAGE_API_KEY")
    openai_api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")

    reranker: Literal["none", "voyage"] = "none"
    reranker_model: str = "rerank-2.5-lite"
    reranker_url: str | None = None
    reranker_pool: int = Field(default=30, ge=2, le=200)
    reranker_timeout: float = Field(default=1.5, gt=0)

    find_facts: bool = True
    fact_model_dir: Path | None = None
    extract_facts: bool = False
    extract_delay: float = Field(default=30, ge=0, le=86_400)

    auto_dream: bool = True
    anthropic_api_key: SecretStr | None = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    anthropic_base_url: str | None = Field(default=None, validation_alias="ANTHROPIC_BASE_URL")
    llm: Literal["anthropic", "openai", "none"] | None = None  # see `llm_provider`
    llm_url: str | None = Field(default=None, repr=False)
    llm_api_key: SecretStr | None = None
    llm_model: str = "claude-haiku-5-5"
    llm_timeout: float = Field(default=60, gt=0)
    llm_daily_tokens: int = Field(default=200_000, ge=0)

    max_content_chars: PositiveInt = 100_000
    max_summary_chars: PositiveInt = 2_000
    max_tags: PositiveInt = 64
    max_metadata_bytes: PositiveInt = 32 * 1024
    max_metadata_depth: PositiveInt = 16
    max_batch: PositiveInt = 500
    max_query_chars: PositiveInt = 8_000
    max_limit: PositiveInt = 100
    max_body_bytes: PositiveInt = 8 * 1024**2
    max_body_values: PositiveInt = 1_000_000
    max_upload_bytes: PositiveInt = 4 * 1024**3
    max_unpacked_bytes: PositiveInt = 8 * 1024**3
    max_archive_ratio: PositiveInt = 200
    max_archive_entries: PositiveInt = 100_000

    @field_validator("trusted_proxies", "allowed_origins", mode="before")
    @classmethod
    def _comma_separated(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("master_key", "old_master_key", "log_key", mode="before")
    @classmethod
    def _key_bytes(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        with suppress(ValueError):
            if len(key := b64decode(value.strip(), "-_", validate=True)) == 32:
                return key
        raise ValueError("must be 32 bytes in base64, as `openssl rand -base64 32` makes")

    @field_validator("public_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("must be an address such as https://memory.example.com")
        return url.rstrip("/")

    @field_validator("anchor_rpc_url")
    @classmethod
    def _has_a_log(cls, url: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("http://", "https://")):
            raise ValueError("must start with https:// or http://")
        if url and not info.data.get("verifiable_log"):
            raise ValueError("needs REVERIE_VERIFIABLE_LOG=1")
        return url

    @field_validator("anchor_key")
    @classmethod
    def _keypair(cls, key: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if bool(key) != bool(info.data.get("anchor_rpc_url")):
            raise ValueError("must be set together with REVERIE_ANCHOR_RPC_URL")
        if key is None:
            return None
        from solders.keypair import Keypair
        from solders.signature import Signature

        text = key.get_secret_value().strip()
        try:
            # A signature is also 64 bytes in base58, and its parser fails without a panic.
            raw = json.loads(text) if text.startswith("[") else Signature.from_string(text)
            return SecretStr(str(Keypair.from_bytes(bytes(raw))))
        except (ValueError, TypeError):
            raise ValueError("must be a Solana keypair, in base58 or as a JSON array") from None

    @field_validator("reranker")
    @classmethod
    def _has_a_key(cls, reranker: str, info: ValidationInfo) -> str:
        if reranker == "voyage" and not info.data.get("voyage_api_key"):
            raise ValueError("needs VOYAGE_API_KEY")
        return reranker

    @property
    def is_private(self) -> bool:
        """Whether only this machine can reach the service."""
        if self.public_url:
            return False
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def embedder_prefixes(self) -> tuple[str, str] | None:
        """For queries and for documents, if either was set. An empty variable counts as unset."""
        given = self.embedder_query_prefix, self.embedder_document_prefix
        query, document = ("" if prefix in (None, "none") else prefix or "" for prefix in given)
        return None if given == (None, None) else (query, document)

    @property
    def llm_provider(self) -> Literal["anthropic", "openai", "none"]:
        return self.llm or ("anthropic" if self.anthropic_api_key else "none")

    @property
    def signup_mode(self) -> str:
        return self.signup or ("open" if self.is_private else "closed")

    @property
    def base_url(self) -> str:
        """The address that clients use."""
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
