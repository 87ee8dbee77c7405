"""Other projects' source trees, each pinned to one release and checked before use."""

import shutil
import tarfile
from dataclasses import dataclass
from pathlib import Path

from microsecp_host import progress
from microsecp_host.build import cache
from microsecp_host.build.cache import BuildError

DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@dataclass(frozen=True)
class SourcePackage:
    name: str  # Debian's name for the source package
    suite: str  # the Debian release that has the pinned version
    sha256: str  # of Debian's orig tarball
    repository: str  # upstream's, for systems without a Debian mirror
    tag: str
    commit: str


MICROPYTHON = SourcePackage(
    name="micropython",
    suite="trixie",
    sha256="7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea",
    repository="https://github.com/micropython/micropython.git",
    tag="v1.25.0",
    commit="f498a16c7db6d4b2de200b3e0856528dfe0613c3",
)


def fetch(package: SourcePackage) -> Path:
    """The package's tree, downloaded on first use. It is shared, so build outside it."""

    def download(folder: Path) -> None:
        failures = []
        with progress.task(f"Downloading {package.name} {package.tag}"):
            for method in (unpack_from_debian, clone):
                try:
                    return method(package, folder / "tree")
                except BuildError as error:
                    failures.append(str(error))
        raise BuildError(
            f"cannot get {package.name} {package.tag}; check the network, or name a tree of your own.\n"
            f"From Debian: {failures[0]}\nFrom upstream: {failures[1]}"
        )

    return cache.folder("sources", f"{package.name}-{package.sha256[:12]}", download) / "tree"


def micropython(tree: Path | None = None) -> Path:
    """The user's MicroPython tree, or else the pinned one."""
    if tree is None:
        return fetch(MICROPYTHON)
    tree = tree.expanduser().resolve()
    if not (tree / "py" / "mpconfig.h").is_file():
        raise BuildError(f"{tree} is not a MicroPython tree: it has no py/mpconfig.h")
    return tree


def debian_mirror() -> str:
    """The Debian mirror that this system is set up to use."""
    uris = cache.run(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).split()
    for uri in uris:
        if uri.endswith("/debian/"):
            return uri
    raise BuildError("this system has no Debian mirror")


def private_apt(folder: Path, *entries: tuple[str, str]) -> list[str]:
    """An apt-get command that needs no root, since its state is in `folder`. An entry is ("deb-src", "trixie")."""
    mirror = debian_mirror()
    for name in ("lists/partial", "cache/archives/partial"):
        (folder / name).mkdir(parents=True)
    (folder / "status").touch()
    (folder / "sources.list").write_text(
        "".join(f"{kind} [signed-by={DEBIAN_KEYRING}] {mirror} {suite} main\n" for kind, suite in entries)
    )
    settings = {
        "Dir::Etc::sourcelist": folder / "sources.list",
        "Dir::Etc::sourceparts": folder / "none",
        "Dir::State::lists": folder / "lists",
        "Dir::State::status": folder / "status",
        "Dir::Cache": folder / "cache",
        "APT::Sandbox::User": "root",  # as root, apt would else become a user who cannot write to the folder
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    cache.run([*apt, "update"])
    return apt


def unpack_from_debian(package: SourcePackage, tree: Path) -> None:
    work = tree.with_name("apt")
    apt = private_apt(work, ("deb-src", package.suite))
    cache.run([*apt, "source", "--download-only", "--only-source", package.name], cwd=work)
    unpack_pinned(package, work, tree)
    shutil.rmtree(work)


def unpack_pinned(package: SourcePackage, downloads: Path, tree: Path) -> None:
    """Unpacks the tarball in `downloads` that has the pinned checksum."""
    for tarball in downloads.glob("*.orig.tar.*"):
        if cache.file_digest(tarball) == package.sha256:
            with tarfile.open(tarball) as archive:
                archive.extraction_filter = lambda member, _: member  # the checksum vouches for it
                archive.extractall(downloads / "unpacked")
            (top,) = (downloads / "unpacked").iterdir()
            top.rename(tree)
            return
    raise BuildError(f"the mirror's {package.name} does not have the pinned SHA-256 {package.sha256}")


def clone(package: SourcePackage, tree: Path, submodules: tuple[str, ...] = ()) -> None:
    git = ["git", "-c", "core.autocrlf=false", "-c", "advice.detachedHead=false"]
    cache.run(
        [*git, "clone", "--quiet", "--depth=1", "--branch", package.tag, package.repository, tree],
        env={"GIT_TERMINAL_PROMPT": "0"},
    )
    commit = cache.run([*git, "rev-parse", "HEAD"], cwd=tree).strip()
    if commit != package.commit:
        raise BuildError(f"tag {package.tag} is commit {commit}, but {package.commit} is pinned")
    if submodules:
        update = [*git, "submodule", "update", "--quiet", "--init", "--depth=1", *submodules]
        cache.run(update, cwd=tree, env={"GIT_TERMINAL_PROMPT": "0"})
    shutil.rmtree(tree / ".git")
