"""The command works away from the checkout, with only its declared dependencies."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", cwd=source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def environment(cache):
    """Kept between runs, which spares compiling NumPy and Matplotlib each time."""
    folder = cache.mkdir(f"installed-{sys.implementation.cache_tag}")
    run("uv", "venv", "--allow-existing", "--python", sys.executable, folder, cwd=folder)
    return folder


def install(package, folder, environment):
    """Install a copy of the project, remove all else and the copy, and return the command."""
    source = folder / "source"
    shutil.copytree(ROOT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    options = ["--exact", "--reinstall-package=regretlab", f"--python={environment}"]
    run("uv", "pip", "install", *options, package(source), cwd=folder)
    shutil.rmtree(source)
    return environment / "bin/regretlab"


def test_from_a_wheel_it_draws_in_chinese(tmp_path, environment):
    command = install(wheel, tmp_path, environment)
    output = run(command, "hedge-drift", "--lang", "zh", "--plot", cwd=tmp_path)
    assert "遗憾界 101.802798" in " ".join(output.split())  # (9/8)·√(2000 ln 60)
    assert (tmp_path / "results/hedge-drift/hedge-drift-weights.pdf").is_file()


def test_from_a_git_url_it_prints_and_saves(tmp_path, environment):
    output = run(install(git_url, tmp_path, environment), "hedge", "--lang", "zh", cwd=tmp_path)
    assert "遗憾界 29.646076" in " ".join(output.split())
    assert (tmp_path / "results/hedge/hedge.csv").is_file()
