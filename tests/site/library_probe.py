"""Runs in a page's Python, as a game's spec.py, and raises its findings. The build cannot see what it imports."""

json, marshal, os, sys = map(__import__, ["json", "marshal", "os", "sys"])
load = __import__("importlib").import_module
catalog = load("randolph_sim.games.catalog")
EXAMPLE = compile("import a", "", "exec").co_code
IMPORT_NAME = EXAMPLE[[n for n in range(0, len(EXAMPLE), 2) if EXAMPLE[n]][-4]]  # before STORE, LOAD and RETURN


def functions_in(code):
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield constant
            yield from functions_in(constant)


def import_everything():
    """Every module, and all that its functions name. It reads bytecode, where the build reads sources."""
    named = set()
    for folder, _, files in os.walk("randolph_sim"):
        for path in [f"{folder}/{file}" for file in files if ".py" in file and "probe" not in folder]:
            load(path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__"))
            with open(path, "rb") as file:  # noqa: PTH123
                code = marshal.loads(file.read()[16:]) if path.endswith("c") else compile(file.read(), path, "exec")
            for function in functions_in(code):
                steps = zip(function.co_code[::2], function.co_code[1::2], strict=True)
                named |= {function.co_names[argument] for step, argument in steps if step == IMPORT_NAME}
    return [load(name).__name__ for name in sorted(named) if name.partition(".")[0] in sys.stdlib_module_names]


def replies(slugs):
    """For what the library itself imports only when it is used."""
    for slug in slugs:
        board = load("randolph_sim.play.board_service").BoardService({"game": slug, "seed": 1})
        yield from (board.handle({"type": kind}) for kind in ("open", "link", "load", "misspelt"))
    lab = load("randolph_sim.play.lab_service").LabService({"game": "push-over"})
    for question, _ in lab.handle({"type": "open"})["form"]["questions"]:
        yield lab.handle({"type": "start", "question": question, "trials": 2})
    exercise = load("randolph_sim.play.exercise_service").ExerciseService({"game": "push-over", "name": "three-dice"})
    yield from (exercise.handle({"type": "check", "answer": answer}) for answer in ("1/3", "33.3%", "2 *"))


slugs = [slug for slug in catalog.slugs() if slug != "probe"]
os.environ["RANDOLPH_ONLY"] = ",".join(slugs)
findings = {
    "games": len(slugs),
    "imported by functions": import_everything(),
    "faults": [reply for reply in replies(slugs) if "went wrong" in reply.get("error", "")],
    "fetched for the games": os.path.exists("/lib/whole.zip"),
    "on demand": [
        load("shlex").split("'a b' c"),
        load("email.message").Message().get_content_type(),
        b"\x80".decode("cp1252"),
    ],
}
raise SystemExit(f"Findings: {json.dumps(findings)}")
