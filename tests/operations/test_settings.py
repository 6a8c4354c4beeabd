import msgspec
import pytest

from takhteh.environment import read_environment
from takhteh.settings import NAMES, Settings, SetupError, read_settings
from tests.running import ROOT

TOKEN = "123456:AAbb-cc_DD"
CLEAN = f"TELEGRAM_BOT_TOKEN={TOKEN}\nPORT=9000\nDATA_DIR=C:\\new\\بازی‌ها\nDEFAULT_LANGUAGE=en\n"
MEANT = Settings(TOKEN, port=9000, data_dir="C:\\new\\بازی‌ها", default_language="en")


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)

    def load(content, name=".env"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_settings(read_environment(tmp_path / ".env"))

    return load


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("=", " = ").replace("\n", " \t\n\n  "),
        CLEAN.replace("=", '="').replace("\n", '"\n'),
        CLEAN.replace("=", "=' ").replace("\n", " '  # a note\n"),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        CLEAN.replace("=123", "=\u200e123").replace("9000", "۹۰۰۰\u00a0"),
        CLEAN.replace("PORT", "export port").replace("=en", "=English"),
    ],
)
def test_a_file_as_people_save_it(load, saved):
    assert load(saved) == MEANT


def test_a_file_that_is_not_text_is_not_taken_for_an_empty_one(load):
    with pytest.raises(SetupError, match="must look like"):
        load(CLEAN.encode("utf-16") + b"HOST=::1\n")


def test_a_file_that_notepad_has_renamed(load):
    assert load(CLEAN, ".env.txt") == MEANT


def test_the_environment_wins_even_when_empty(load, monkeypatch):
    monkeypatch.setenv("PORT", ' "9001" ')
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")
    assert load(CLEAN) == msgspec.structs.replace(MEANT, port=9001, telegram_bot_token="")


def test_the_example_names_every_setting_with_its_default(load):
    example = (ROOT / ".env.example").read_text()
    assert load(example) == Settings()
    manual = (ROOT / "docs/operators/settings.md").read_text()
    assert [name for name in NAMES if f"\n{name}=" not in example or name not in manual] == []


def test_a_misspelt_name_is_pointed_out(load, caplog):
    assert load(f"TELEGRAM_TOKEN={TOKEN}").is_sandbox
    assert "did you mean TELEGRAM_BOT_TOKEN?" in caplog.text
    assert TOKEN not in caplog.text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (TOKEN, "line 1 of .* must look like NAME=value"),
        (f"TELEGRAM_BOT_TOKEN {TOKEN}", "line 1 of .* must look like NAME=value"),
        ("TELEGRAM_BOT_TOKEN=AAbb-cc_DD", "TELEGRAM_BOT_TOKEN must be what @BotFather gave you"),
        ("TELEGRAM_API_URL=example.org", "TELEGRAM_API_URL must be an address such as"),
        ("PROXY_URL=ftp://u:AAbb-cc_DD@proxy", "PROXY_URL must be an address"),
        ("PROXY_URL=socks5://proxy:99999", "PROXY_URL must be an address"),
        ("REDIS_URL=localhost:6379", "REDIS_URL must be an address"),
        ("REDIS_CLUSTER=true", "REDIS_CLUSTER=true needs REDIS_URL"),
        ("PORT=eighty", "PORT must be a whole number"),
        ("PORT=70000", "PORT must be a whole number"),
        ("HOST=http://localhost", "HOST must be an address of this machine"),
        ("PUBLIC_URL=http://example.org", "PUBLIC_URL must be an address with https"),
        ("PUBLIC_URL=https://example.org/game", "and no path"),
        ("UPDATES=webhook", "UPDATES=webhook needs PUBLIC_URL"),
        ("DEFAULT_LANGUAGE=de", "DEFAULT_LANGUAGE must be fa or en"),
        ("GROUP_MESSAGES_PER_MINUTE=0", "must be a number above 0"),
        ("CHAT_MESSAGES_PER_SECOND=nan", "must be a number above 0"),
        ("METRICS_PORT=8080", "METRICS_PORT must differ from PORT"),
        ("#" * 200_000, "larger than 100 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_setting_is_named_and_never_quoted(load, line, message):
    with pytest.raises(SetupError, match=message) as refusal:
        load(line)
    assert "AAbb" not in str(refusal.value)


def test_a_line_pasted_above_the_templates_empty_one_counts(load):
    assert load(f"TELEGRAM_BOT_TOKEN={TOKEN}\nTELEGRAM_BOT_TOKEN=\n").telegram_bot_token == TOKEN
