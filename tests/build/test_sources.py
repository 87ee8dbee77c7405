"""Pinned sources, against a repository and a tarball that the tests make."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from microsecp_host.build import cache, sources


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package in a local repository, on a system with no Debian mirror."""
    monkeypatch.setenv("MICROSECP_CACHE", str(tmp_path / "my cache"))

    def no_mirror():
        raise cache.BuildError("this system has no Debian mirror")

    monkeypatch.setattr(sources, "debian_mirror", no_mirror)
    upstream = tmp_path / "upstream"
    upstream.mkdir()
    (upstream / "README").write_text("release")
    git = ["git", "-C", upstream, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"], ["tag", "--no-sign", "v1"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    return sources.SourcePackage("thing", "trixie", "0" * 64, upstream.as_uri(), "v1", commit)


def test_without_a_mirror_the_tag_is_cloned_once(package, tmp_path):
    tree = sources.fetch(package)
    assert [path.name for path in tree.iterdir()] == ["README"]
    shutil.rmtree(tmp_path / "upstream")
    assert sources.fetch(package) == tree


def test_a_moved_tag_is_refused_and_not_kept(package):
    for _ in range(2):
        with pytest.raises(cache.BuildError, match=r"(?s)no Debian mirror.*is pinned"):
            sources.fetch(replace(package, commit="1" * 40))


def test_a_tarball_is_unpacked_only_with_the_pinned_checksum(package, tmp_path):
    downloads, tree = tmp_path / "downloads", tmp_path / "tree"
    tarball = Path(shutil.make_archive(downloads / "thing_1.orig", "gztar", tmp_path, "upstream"))
    with pytest.raises(cache.BuildError, match="pinned SHA-256"):
        sources.unpack_pinned(package, downloads, tree)
    assert list(downloads.iterdir()) == [tarball]
    sources.unpack_pinned(replace(package, sha256=cache.file_digest(tarball)), downloads, tree)
    assert (tree / "README").read_text() == "release"
