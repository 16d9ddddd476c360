"""Builds the wheel and the source archive (PEP 517), with nothing to download first.

No standard backend is used, because pip builds in an empty environment and fetches the backend from
an index, even when the system has it. `pip install git+URL` would then fail wherever there is no
index. Debian 12 also lacks scikit-build-core, the one that drives CMake and can tag a wheel for
every Python; setuptools would need its build and wheel commands overridden for both.
"""
import base64
import hashlib
import io
import os
import re
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = ["CMakeLists.txt", "LICENSE", "pyproject.toml", "cmake", "include", "src",
           "bindings/python", "docs/python.md"]


def version() -> str:
    header = (ROOT / "include/nonet.h").read_text("utf-8")
    return str(re.findall(r'define NONET_VERSION "(.*)"', header)[0])


def metadata() -> bytes:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return (f"Metadata-Version: 2.1\nName: nonet\nVersion: {version()}\n"
            f"Summary: {project['description']}\nLicense: {project['license']['text']}\n"
            f"Requires-Python: {project['requires-python']}\n"
            "Description-Content-Type: text/markdown\n\n").encode() + (
                ROOT / "docs/python.md").read_bytes()


def compile_library() -> bytes:
    with tempfile.TemporaryDirectory() as build:
        subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DCMAKE_BUILD_TYPE=Release",
                        "-DNONET_PROGRAMS=OFF", "-DNONET_INSTALL=OFF", "-DNONET_PYTHON=ON"],
                       check=True)
        subprocess.run(["cmake", "--build", build, "--target", "nonet_python",
                        "--parallel", str(os.cpu_count() or 1)], check=True)
        return Path(build, "python/nonet/native.lib").read_bytes()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
    return f"{name},sha256={digest.decode()},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    # The library does not link against Python, so the wheel depends on the platform alone.
    tag = "py3-none-" + re.sub(r"\W", "_", sysconfig.get_platform())
    info = f"nonet-{version()}.dist-info"
    package = ROOT / "bindings/python/nonet"
    files = {f"nonet/{path.name}": path.read_bytes()
             for path in sorted(package.iterdir()) if path.suffix in (".py", ".typed")}
    files["nonet/native.lib"] = compile_library()
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: nonet\nRoot-Is-Purelib: false\nTag: {tag}\n".encode())
    record = "".join(record_line(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    files[f"{info}/RECORD"] = record.encode()

    name = f"nonet-{version()}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    top = f"nonet-{version()}"
    with tarfile.open(Path(sdist_directory, f"{top}.tar.gz"), "w:gz") as archive:
        for source in SOURCES:
            archive.add(ROOT / source, f"{top}/{source}",
                        filter=lambda entry: None if "__pycache__" in entry.name else entry)
        entry = tarfile.TarInfo(f"{top}/PKG-INFO")
        entry.size = len(metadata())
        archive.addfile(entry, io.BytesIO(metadata()))
    return f"{top}.tar.gz"
