"""Downloads Debian's packages for any release and processor, and installs none on the host."""

from tests.boot.host import BuildError, run


def host_sources():
    """Returns the host's own Debian archives, each as its address and its release."""
    formats = ("--format", "$(REPO_URI) $(RELEASE)", "Identifier: Packages", "Origin: Debian")
    found = sorted(set(run("apt-get", "indextargets", *formats).splitlines()))
    if not found:
        raise BuildError("apt knows no Debian mirror: use a Debian host, and run apt-get update")
    return found


def debian_mirror():
    return min(source.split()[0] for source in host_sources() if "security" not in source)


class Apt:
    """An apt with lists of its own in `folder`, to which nothing is installed yet."""

    def __init__(self, folder, processor, sources):
        self.downloads = folder / "archives"
        for name in ("lists/partial", "archives/partial"):
            (folder / name).mkdir(parents=True)
        (folder / "sources.list").write_text("".join(f"deb {each} main\n" for each in sources))
        (folder / "status").touch()
        options = {
            "Dir::Etc::SourceList": folder / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State": folder,
            "Dir::State::status": folder / "status",
            "Dir::Cache": folder,
            "APT::Architecture": processor.name,
            "APT::Architectures": processor.name,
            "APT::Install-Recommends": "false",
            "Acquire::Retries": 5,
        }
        self._options = [f"--option={key}={value}" for key, value in options.items()]
        run("apt-get", *self._options, "update")

    def depends(self, name):
        return run("apt-cache", *self._options, "depends", name)

    def fetch_with_dependencies(self, *names):
        run("apt-get", *self._options, "--yes", "--download-only", "install", *names)
        return sorted(self.downloads.glob("*.deb"))

    def unpack(self, folder, *names):
        """Unpacks just these packages."""
        run("apt-get", *self._options, "download", *names, cwd=self.downloads)
        for package in sorted(self.downloads.glob("*.deb")):
            run("dpkg-deb", "-x", package, folder)
            package.unlink()
