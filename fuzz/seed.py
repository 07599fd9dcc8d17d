"""Fills corpus/ with first inputs for each target, a dictionary, and the fields that the pack mutator inserts."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CORPUS = HERE / "corpus"
LONGEST_FIELD = 160
POOL = re.compile(rb'"pool": *"[^"]*"')


def fields(value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield key, inner
            yield from fields(list(inner.values()) if key == "lines" and isinstance(inner, dict) else inner)
    elif isinstance(value, list):
        for inner in value:
            yield from fields(inner)


def family_fields() -> Iterator[str]:
    folders = [ROOT / name for name in ("base", "samples", "templates", "tests/cases")]
    for path in (path for folder in folders for path in folder.glob("**/data/*/*/**/*.json")):
        try:
            value = json.loads(path.read_bytes())
        except ValueError:  # Many of the test cases are broken on purpose.
            continue
        family = path.as_posix().rsplit("/data/", 1)[1].split("/")[1]
        for key, inner in fields(value):
            field = f"{json.dumps(key)}:{json.dumps(inner, separators=(',', ':'))},"
            if key not in ("text", "lines", "schema") and len(field) <= LONGEST_FIELD:
                yield f"{family}\t{field}"


def bundle(pack: Path, pattern: str) -> bytes:
    paths = sorted(path for path in pack.glob(pattern) if path.is_file())
    return b"".join(b"\n--- %s\n%s" % (path.relative_to(pack).as_posix().encode(), path.read_bytes()) for path in paths)


def archive(files: dict[str, bytes], method: int, folder: str = "") -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as zipped:
        for name, text in files.items():
            zipped.writestr(zipfile.ZipInfo(folder + name), text, method)
    return content.getvalue()


def write(target: str, inputs: list[bytes]) -> None:
    (CORPUS / target).mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(inputs):
        (CORPUS / target / f"seed-{number}").write_bytes(content)


additions = [bundle(pack, "data/**/*") for pack in sorted(ROOT.glob("tests/cases/*/pack"))]
additions += [bundle(ROOT / "samples/highfold", pattern) for pattern in ("data/**/stray*", "data/*/[cl]*/*")]
# The same again in the hamlet's pools, where their parts have a chance to be said.
pools = cycle([b'"pool":"townstead:%s"' % pool for pool in (b"claim", b"aside", b"greeting")])
additions += [POOL.sub(lambda _: next(pools), addition) for addition in additions if POOL.search(addition)]
scenarios = [path.read_bytes() for path in ROOT.glob("samples/scenarios/*.toml")]
for page in ("docs/scenarios.md", "docs/villages.md"):
    scenarios += re.findall(rb"```toml(.*?)```", (ROOT / page).read_bytes(), re.DOTALL)
scenarios += [scenario.replace(b"townstead:tavern", b"townstead:inn") for scenario in scenarios]
additions += [b"\n--- scenario.toml\n" + scenario for scenario in scenarios]
write("packs", [(HERE / "hamlet.txt").read_bytes() + addition for addition in [b"", *additions]])
write("text", [b"{who/gen} saw {who.gender:f=her|*=them}, {x}.", b"%2$s %1$s %s 100%%"])
write("slots", [b"greeting\n@answer\ntownstead:aside match", b"@response\naside oppose"])
write(
    "requirements",
    [
        b'time:day,!here.building:inn\nweather:rain,time:night\n{"any":["a",{"not":{"block":"b:c"}}]}',
        b"venue.tag:townstead_hangouts:lively,mod:a\n\n[1.20,1.21),[1.21.1]",
    ],
)
write("fellowship", [b"regard:bo += 0.1\nnot fame:guild.ada >= 1e-3\n!member:guild == true\ninfamy:guild -= 2"])
mcmeta = {
    "pack": {"pack_format": 15, "supported_formats": [15, 48], "description": ""},
    "overlays": {"entries": [{"directory": "new", "formats": {"min_inclusive": 40, "max_inclusive": 50}}]},
    "filter": {"block": [{"namespace": "^a$", "path": "(?!x)lang/.*"}]},
}
small = {"pack.mcmeta": json.dumps(mcmeta).encode(), "é.txt": b""}
small |= {f"{top}/a/lang/de_de.json": b'{"a": "b"}' for top in ("data", "new/data", "assets")}
write(
    "archives",
    [archive(small, method, folder) for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for folder in ("", "p/", "p\\")],
)
configs = re.findall(rb"```toml(.*?)```", (ROOT / "docs/configuration.md").read_bytes(), re.DOTALL)
configs += [(ROOT / "templates/project/townstead.toml").read_bytes()]
configs += [b"[scenario]\n" + re.sub(rb"(?m)^(\[+)", rb"\1scenario.", scenario) for scenario in scenarios]
write("config", configs)
slips = ['{"a": [1, "b\\n",], c: \'d\' // e\n}', '{“a”： "b"，\n"c" = "d "e"" # f\n}']
write("syntax", [json.dumps(mcmeta).encode(), *(slip.encode() for slip in slips)])
write("seeds", [b"3f9a01c27e-42", b"part-0123456789ab"])

slips = [(b'"\n', b'",\n'), (b'",\n', b'"\n'), (b'"pool"', "“pool”".encode()), (b"{other}", b"{Other}"), (b"townstead:", b"")]
small = [addition for addition in additions if len(addition) < 2048 and b"scenario.toml" not in addition]
write("fix", small + [addition.replace(*slip) for addition, slip in zip(small, cycle(slips))])

for file in (HERE / "hamlet.txt").read_text("utf-8").split("\n--- ")[1:]:
    name, text = file.split("\n", 1)
    (CORPUS / "hamlet" / name).parent.mkdir(parents=True, exist_ok=True)
    (CORPUS / "hamlet" / name).write_text(text, "utf-8")
(CORPUS / "hamlet/pack.mcmeta").write_bytes((ROOT / "base/pack.mcmeta").read_bytes())
KEY = "dialogue.townstead.common.greeting."
(CORPUS / "hamlet/data/townstead/lang").mkdir(exist_ok=True)
(CORPUS / "hamlet/data/townstead/lang/de_de.json").write_text(json.dumps({f"{KEY}hello": "Hallo, {other}."}))
sheet = (ROOT / "tests/fixtures/format-1/sheet.csv").read_text("utf-8-sig").replace("g.gate", "g.hello").replace("g.lamp", "g.well")
sheets = [sheet, sheet.replace('?",""', '?","Wie geht es?"'), re.sub(r"(-[0-9a-f]{8})", r"\1-" + "0" * 20, sheet)]
sheets += [f"A title\nkey;translation;notes\n{KEY}well;'=Gut?;ask\ntownstead.mob_name.minecraft.zombie;Zombie\n"]
write("sheets", [sheet.encode() for sheet in sheets])

saves = [json.loads(path.read_bytes()) for path in ROOT.glob("tests/fixtures/**/village*.json")]
for save in saves:  # Most of a save is its list of the parts that were heard, of which a few are enough.
    save["recent_parts"] = save["recent_parts"][:3]
    save["hearing"]["parts"] = dict(list(save["hearing"]["parts"].items())[:3])
write("saves", [json.dumps(save, separators=(",", ":")).encode() for save in saves])

(CORPUS / "fields.tsv").write_text("\n".join(sorted(set(family_fields()))))
sources = [*ROOT.glob("schemas/*.json"), *ROOT.glob("src/catalog/*.rs"), ROOT / "src/source/mcmeta.rs", *ROOT.glob("src/fellowship/language/*.rs")]
words = {word for path in sources for word in re.findall(r'"([@!a-z_.:]{2,40})"', path.read_text("utf-8"))}
(CORPUS / "words.dict").write_text("".join(f'"{word}"\n' for word in sorted(words)))
