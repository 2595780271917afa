import pytest

from app.core.text.secrets import MASK, mask_secrets

# Joined here, so that no scanner takes them for real credentials.
NOISE = "q7Rw2Zk9Lm4Xb8Tn" * 4
BEGIN, END = (f"-----{edge} OPENSSH PRIVATE " + "KEY-----" for edge in ("BEGIN", "END"))


@pytest.mark.parametrize(
    "secret",
    [
        "sk-" + "ant-api03-" + NOISE,
        "sk-" + "proj-" + NOISE,
        "sk-" + NOISE[:48],
        "sk_" + "live_" + NOISE[:24],
        "ghp" + "_" + NOISE[:36],
        "github" + "_pat_" + NOISE,
        "xoxb" + "-1234567890-" + NOISE[:24],
        "AKIA" + NOISE[:16].upper(),
        "AIza" + NOISE[:35],
        "clk" + "_" + "0a" * 24,
        "eyJ" + NOISE[:20] + ".eyJ" + NOISE + "." + NOISE[:43],
        f"{BEGIN}\n{NOISE}\n{NOISE[:9]}==\n{END}",
        f"{BEGIN}\\n{NOISE}\\n{END}",
        f"{BEGIN}\n{NOISE}\n{NOISE}",
    ],
    ids=lambda secret: secret[:6],
)
def test_a_credential_is_masked_and_its_sentence_kept(secret):
    assert mask_secrets(f"I used {secret}, 密钥{secret}.") == (f"I used {MASK}, 密钥{MASK}.", 2)


@pytest.mark.parametrize(
    "template",
    [
        "postgres://ida:{}@db.example.com/shop",
        "export AWS_SECRET_ACCESS_KEY={}",
        '{{"apiKey": "{}"}}',
        "Authorization: Bearer {}",
        "My password is {}.",
    ],
)
def test_a_value_is_masked_for_its_label_and_only_once(template):
    masked = template.format(MASK)
    assert mask_secrets(template.format(NOISE[:40])) == (masked, 1)
    assert mask_secrets(masked) == (masked, 0)


@pytest.mark.parametrize(
    "text",
    [
        "The task-management-for-large-teams-2026 board uses sk-learn-style-pipelines-throughout.",
        "commit 3f2a9c1e5b7d4f6a8c0e2b4d6f8a0c1e3b5d7f9a, id 123e4567-e89b-12d3-a456-426614174000",
        "The secret is patience. My password is forgotten. The bearer instrument matured.",
        "token = response.oauth2_access_token; api_key = OPENAI_API_KEY_V2; max_tokens=40960000",
        "token = base64.b64encode(raw)\napiKey: process.env.MAPS_API_KEY_V2",
        "secret = hashlib.sha256(seed).hexdigest(); token = this.auth.getOAuth2Token",
        "password = hashPassword256(typed); token = settings.S3_UPLOAD_TOKEN",
        "password=${DB_PASSWORD2} api_key: your-api-key-goes-here-123",
        "postgres://user:password@localhost:5432/db and https://example.com:8080/a@b",
        f"A key file starts with {BEGIN} and ends with {END}.",
        f"-----BEGIN PUBLIC KEY-----\n{NOISE}\n-----END PUBLIC KEY-----",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask_secrets(text) == (text, 0)


@pytest.mark.parametrize(
    "unit", ["eyJ", "sk-", "token=", "://a:", "a1", "pa-", BEGIN, "secret: a."]
)
def test_near_misses_by_the_thousand_are_passed_over(unit):
    text = unit * (300_000 // len(unit))
    assert mask_secrets(text) == (text, 0)


@pytest.mark.parametrize("password", ["blue.sky42", "p4ssword_here", "Hunter2222(old)"])
def test_a_password_that_resembles_code_is_masked(password):
    assert mask_secrets(f"password: {password}")[1] == 1
