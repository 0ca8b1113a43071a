"""Makes the portable .tar.gz from a build folder: the programs with Qt and all that Qt needs."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

QML_MODULES = (
    "QML QtQml QtQml/Base QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Controls "
    "QtQuick/Controls/Basic QtQuick/Controls/Basic/impl QtQuick/Controls/impl QtQuick/Layouts "
    "QtQuick/Shapes QtQuick/Templates QtQuick/Window QtQuick3D"
).split()
PLUGINS = (
    "platforms/libqxcb.so platforms/libqoffscreen.so xcbglintegrations/*.so "
    "imageformats/libqsvg.so imageformats/libqjpeg.so iconengines/libqsvgicon.so "
    "platforminputcontexts/*.so"
).split()
# These load only where the desktop has their libraries, so none of those is packed for them.
DESKTOP_PLUGINS = ("platformthemes/libqgtk3.so", "platformthemes/libqxdgdesktopportal.so",
                   "printsupport/libcupsprintersupport.so")
FONTS = ("Inter-Regular.*", "Inter-Medium.*", "Inter-SemiBold.*", "Inter-Bold.*",
         "DejaVuSans.ttf", "DejaVuSansMono.ttf", "NotoSansCJK-Regular.ttc")
FONT_CONFIGURATION = """<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
"""
GLIBC = re.compile(r"(ld-linux|lib(c|m|dl|rt|pthread|resolv|util|mvec)\.so)")
# The packed copy of these always wins. Any other library may also serve the system's graphics
# driver or GTK, which need their own version of it, so its copy is only a fallback.
OWN = re.compile(r"lib(Qt6|hwy|tbb|glpk|bdd)")
SEARCH_PATH = (
    f"$ORIGIN/../lib:/usr/lib/{platform.machine()}-linux-gnu:/lib/{platform.machine()}-linux-gnu:"
    "/usr/lib64:$ORIGIN/../lib/fallback"
)


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


class Bundle:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.sources: list[Path] = []

    def copy(self, source: Path, target: str | Path) -> None:
        path = self.root / target
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, path)
        self.sources.append(source.resolve())
        # A library's own search path would switch off the program's.
        if ".so" in source.name and output_of("patchelf", "--print-rpath", path).strip():
            output_of("patchelf", "--remove-rpath", path)

    def copy_matching(self, folder: Path, patterns: list[str] | tuple[str, ...], target: str) -> None:
        for source in (path for pattern in patterns for path in sorted(folder.glob(pattern))):
            if source.is_file() and source.suffix != ".qmltypes":
                self.copy(source, target / source.relative_to(folder))

    def copy_libraries(self) -> None:
        linked = [*self.root.glob("bin/tansaku*"), *self.root.rglob("*.so")]
        for name, path in sorted(set(re.findall(r"(\S+) => (/\S+)", output_of("ldd", *linked)))):
            if not GLIBC.match(name):
                self.copy(Path(path), f"lib/{name}" if OWN.match(name) else f"lib/fallback/{name}")

    def copy_licences(self) -> None:
        # Debian 12 still lists some files under /lib.
        patterns = [f"*{str(source).removeprefix('/usr')}" for source in self.sources]
        listing = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True, check=False)
        packages = sorted(set(re.findall(r"^([a-z\d][\w.+-]+)(?::\w+)?[:,]", listing.stdout, re.MULTILINE)))
        folder = self.root / "share/doc/tansaku/licences"
        shutil.copytree("/usr/share/common-licenses", folder / "texts")
        for package in packages:
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                shutil.copy(notice, folder / package)
        sources = output_of("dpkg-query", "-W", "-f=${source:Package} ${source:Version}\n", *packages)
        (folder / "SOURCES").write_text(
            "The libraries and fonts here come from these source packages of Debian:\n\n"
            + "\n".join(sorted(set(sources.splitlines()))) + "\n"
        )


def fill(bundle: Bundle, build: Path) -> None:
    qt = dict(line.split(":", 1) for line in output_of("/usr/lib/qt6/bin/qtpaths", "--query").splitlines())
    plugins = Path(qt["QT_INSTALL_PLUGINS"])
    output_of("cmake", "--install", build, "--component", "studio", "--prefix", bundle.root, "--strip")
    bundle.copy_matching(Path(qt["QT_INSTALL_QML"]), [f"{module}/*" for module in QML_MODULES], "qml")
    bundle.copy_matching(plugins, PLUGINS, "plugins")
    bundle.copy_libraries()
    bundle.copy_matching(plugins, DESKTOP_PLUGINS, "plugins")
    bundle.copy_matching(Path(qt["QT_INSTALL_TRANSLATIONS"]), ["qt*_ja.qm", "qt*_ko.qm"], "translations")
    for font in (path for pattern in FONTS for path in Path("/usr/share/fonts").rglob(pattern)):
        bundle.copy(font, f"share/tansaku/fonts/{font.name}")
    (bundle.root / "share/tansaku/fonts.conf").write_text(FONT_CONFIGURATION)
    bundle.copy_licences()
    for name in ("tansaku", "tansaku-cli"):
        # Unlike the newer RUNPATH, RPATH also holds for what the libraries and plugins load.
        output_of("patchelf", "--force-rpath", "--set-rpath", SEARCH_PATH, bundle.root / "bin" / name)
        (bundle.root / name).symlink_to(f"bin/{name}")
    (bundle.root / "bin/qt.conf").write_text(
        "[Paths]\nPrefix = ..\nPlugins = plugins\nQmlImports = qml\nTranslations = translations\n"
    )


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def main(build: Path) -> None:
    version = output_of(build / "bin/tansaku-cli", "--version").split()[-1]
    name = f"tansaku-{version}-linux-{platform.machine()}"
    with tempfile.TemporaryDirectory() as folder:
        fill(Bundle(Path(folder, name)), build)
        with tarfile.open(build / "package" / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
            archive.add(Path(folder, name), name, filter=anonymous)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
