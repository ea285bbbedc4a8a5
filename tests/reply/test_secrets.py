"""No secret in a report comes out again: in a comment, in JSON, in an explanation or among a backtest's gaps."""

import random
import string

import pytest

import bot
from bot.document import Document
from bot.masking import masked
from bot.pipeline import default_classifier
from bot.reply.console import console_text
from bot.reply.explanation import explanation_text
from tests import forms, own

SECRET = "zq7xv9wk3j"
# % stands for the secret.
FORMS = [
    *("SECRET_KEY=%", "AZURE_OPENAI_KEY=%", "export WANDB_API_KEY='%'", 'PGPASSWORD="two words %"', "ANYTHING=%"),
    *("set DB_PW=%", '$env:MY_THING = "%"', "ENV NPM_AUTH=%", "-e LICENCE=%", "--build-arg SOME=%", "X=a\\ %"),
    *("-DLICENCE_CODE=%", 'CMAKE_ARGS="-DA=ON -DB=%"', "/p:Pin=%", "Server=db;Uid=sa;Pwd=%;", "unlock := %"),
    *("--api_key %", "--api-key=%", "--hf-token %", "--whatever %", "--whatever='a %'", "--password -%", "-token %"),
    *("-p %", "-p%", "-k %", "curl -u ann:%", "['--licence', '%']", "--verbose --pin %", "--key\t%", "-Secret %"),
    *("http_proxy=ann:%@proxy.example:8080", "ann:%@proxy.example:8080", "--proxy ann:%@10.0.0.1"),
    *("https://ann:%@index.example/simple", "https://%@git.example/a.git", "https://ann:p@%@index.example"),
    *("https://ann:a/%@index.example", "--index-url=https://ann:%@index.example", "redis://:%@cache:6379"),
    *("https://ann:%", "https://a.example/a.whl?x=1&anything=%", "https://conda.example/t/%/channel"),
    *("Authorization: Bearer %", "-H 'Authorization: token %'", "X-Api-Key: %", "Cookie: a=1; b %", "Basic %"),
    *('{"client_secret": "%"}', '{"anything":"%"}', "{'pin': '%'}", '{\\"pin\\": \\"%\\"}', "password: two words %"),
    *("login(token='%')", "Client(licence=%)", "os.environ['PIN'] = '%'", ":pin => '%'", "my password is %"),
    *("machine a.example login ann password %", "//registry.example/:_authToken=%", "KEY_PATH=%", "A=1.2%"),
    *("ghp_%%%", "hf_%%", "sk-proj-%%", "glpat-%%", "eyJ%.eyJ%.%"),
]
UNNAMED = ["Ab%Cd%Ef", "https://dl.example/Ab%Cd%/simple"]  # known only by how random they look
CRASH = "$ bash run.sh\nrun.sh: line 3:  4121 Illegal instruction     (core dumped) {} python -c 'import tensorflow'\n"
NOISE = "[12/900] copying ops/sparse_index.py -> build/lib/ops\n" * 6000


@pytest.fixture(scope="module")
def echoing(tmp_path_factory):
    """Quotes everything between two words, and what stands just before the second, away from its name."""
    signature = own.signature(
        r"(?:widget (?P<all>[\s\S]{1,3000}?))?(?P<end>\S{1,12}) is stale",
        verdict="{{ end }} is stale",
        diagnosis="See {{ all or 'nothing' }} in {{ line }}.",
    )
    return own.classifier(tmp_path_factory.mktemp("repository"), stale=signature)


def said(classifier, text, name="log"):
    analysis = classifier.analyse([Document(name, text)])
    assert analysis.result.action == "diagnose"
    return f"{analysis.result!r} {console_text('log', analysis)} {explanation_text(analysis)}"


def leaked(secret, text, length=5):
    return [secret[at : at + length] for at in range(len(secret) - length + 1) if secret[at : at + length] in text]


@pytest.mark.parametrize("form", FORMS + UNNAMED)
def test_a_secret_is_not_repeated(echoing, form):
    text = form.replace("%", SECRET)
    assert not leaked(SECRET, said(echoing, f"widget {text} is stale"))
    assert not leaked(SECRET, said(echoing, "widget x is stale", name=text))
    assert not leaked(SECRET, said(default_classifier(), CRASH.format(text)))
    unknown = default_classifier().analyse([Document("title", "Cannot install"), Document("body", f"OddError: {text}")])
    assert not leaked(SECRET, repr((unknown.failure.fingerprint, unknown.failure.evidence, unknown.failure.phrase)))


@pytest.mark.parametrize("seed", range(60))
def test_no_cut_uncovers_a_secret(echoing, seed):
    chance = random.Random(seed)
    secret = "".join(chance.choices(string.ascii_letters + string.digits, k=chance.choice([24, 90, 1200, 5000])))
    text = chance.choice(FORMS).replace("%", secret, 1).replace("%", "")
    cut = chance.choice([0, 4000, 4000, 262_144 - 4096, 262_144])  # where reading divides a long line
    before = ("some words " * 24_000)[: max(cut - chance.randrange(len(text)), 0)]
    line = f"{before} widget {text} is stale" + " more words" * (8000 if cut > 4000 else 0)
    if not cut:
        line = forms.wrapped(line, chance.choice([60, 80, 97]))[0]
    assert not leaked(secret, said(echoing, chance.choice(["", NOISE]) * (cut < 5000) + line + "\nx is stale"), 8)


@pytest.mark.parametrize("at", range(9, 30, 4))
def test_a_line_break_that_looks_like_no_wrapping_uncovers_nothing(echoing, at):
    text = f"https://ann:{SECRET * 2}@index.example/simple"
    assert not leaked(SECRET, said(echoing, f"widget {text[:at]}\n{text[at:]} is stale"))


def test_an_options_value_on_the_next_line_is_masked(echoing):
    assert not leaked(SECRET, said(echoing, f"serve --licence \\\n  {SECRET} is stale"))


def test_a_long_index_password_leaves_the_host_and_the_error():
    error = "There was a problem confirming the ssl certificate: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify"
    log = f"$ pip install torch\nCould not fetch URL https://aws:{'Ab1' * 400}@d.example/simple/torch/: {error} failed"
    result = bot.classify(f"{log}\nERROR: No matching distribution found for torch\n")
    assert f"https://***@d.example/simple/torch/: {error}" in result.diagnoses[0].evidence[0].text
    assert "Ab1" not in result.comment


def test_an_argument_that_nothing_names_is_left_out_of_the_evidence():
    evidence = bot.classify(CRASH.format(f"login ann {SECRET}")).diagnoses[0].evidence[0].text
    assert evidence == "run.sh: line 3: 4121 Illegal instruction (core dumped) login ann …"


def test_a_pattern_that_names_a_setting_captures_its_value(tmp_path):
    stale = own.signature({"regex": r"flavour=(?P<kind>\w+) is stale", "when": "kind == 'mint'"})
    assert own.causes(own.classifier(tmp_path, stale=stale).classify_issue("", "flavour=mint is stale")) == ["stale"]


@pytest.mark.parametrize(
    "text",
    [
        "/env/site-packages/ops/_C.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN2at4_ops5zeros4callEN3c108Ar",
        "undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12",
        "flash_attn-2.6.3+cu123torch2.4cxx11abiFALSE-cp310-cp310-linux_x86_64.whl is not a supported wheel",
        "tokenizers>=0.19,<0.20 is required, but found tokenizers==0.21.0",
        "CUDA_HOME=/usr/local/cuda-12.1 TORCH_CUDA_ARCH_LIST='8.0;9.0' MAX_JOBS=4 pip install -v ops",
        "nvcc -gencode arch=compute_80,code=sm_80 -std=c++17 -D_GLIBCXX_USE_CXX11_ABI=1 -pthread -o a.o",
        "pip install --no-build-isolation ops --index-url https://index.example:8443/simple",
        "conda install pytorch=2.1.0=py3.11_cuda12.1_cudnn8_0 pytorch-cuda=12.1 -c pytorch",
        "HTTPSConnectionPool(host='index.example', port=443): Retry(total=0, connect=None)",
        "KeyError: 'sm_120'; the token is invalid; ann@box:~/ops$ git clone git@git.example:ann/ops",
    ],
)
def test_what_explains_an_error_is_not_masked(text):
    assert masked(text) == text
