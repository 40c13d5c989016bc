"""Fills index.html: for the site, and as a portable page for SCORM and the single file."""

import base64
import json
import re
from urllib.parse import quote

from unfold_build.assets import Asset, compress, hashed_name
from unfold_build.bundles import Bundles
from unfold_build.offline import service_worker, web_app
from unfold_build.places import ICON, ROOT


def site(bundles: Bundles, assets: dict[str, Asset]) -> dict[str, bytes]:
    # From this asset and the others, the site can put the other two builds together, offline too.
    assets = assets | {"portable.html": compress("portable.html", portable(bundles, assets))}
    script = bundles.script.encode()
    script_name = hashed_name("main", script, "js")
    head, files = web_app()
    files |= asset_files(assets) | {script_name: script}
    main = f'<script defer src="{script_name}"></script>'
    page = _fill(bundles, assets, head, main)
    revisited = _fill(bundles, assets, head, f"<script>{bundles.head_start}</script>{main}")
    worker = service_worker(bundles.service_worker, revisited, files)
    return files | {"index.html": page.encode(), "sw.js": worker}


def portable(bundles: Bundles, assets: dict[str, Asset]) -> bytes:
    """A page with its script inside, no offline cache, and two markers for `single_file`."""
    # After "<!--", an HTML parser can read past the script's end. esbuild escapes "</script".
    script = bundles.script.replace("<!--", r"\x3C!--")
    # The script comes first, so that the page shows while the browser reads the rest.
    scripts = f"<script>{script}</script><!--embedded-->"
    return _fill(bundles, assets, "<!--single-->", scripts).encode()


def single_file(portable_page: bytes, assets: dict[str, Asset]) -> bytes:
    """app/hosts/portable-copies.ts makes the same bytes."""
    embedded = b"".join(
        b'<script type="application/gzip" id="%s">%s</script>' % (name.encode(), _base85(content))
        for name, content in asset_files(assets).items()
    )
    flagged = portable_page.replace(b"<!--single-->", b'<meta name="unfold-single-file">')
    return flagged.replace(b"<!--embedded-->", embedded)


def _base85(content: bytes) -> bytes:
    """See app/engine/base85.ts."""
    return base64.b85encode(content, pad=True).replace(b"<", b".")


def asset_files(assets: dict[str, Asset]) -> dict[str, bytes]:
    return {asset.file: asset.gzipped for asset in assets.values()}


def _fill(bundles: Bundles, assets: dict[str, Asset], head: str, scripts: str) -> str:
    icon = f"data:image/svg+xml,{quote(ICON.read_text('utf-8'))}"
    catalogue = json.dumps({n: {"file": a.file, "size": len(a.gzipped)} for n, a in assets.items()})
    parts = {
        "head": f'{head}<link rel="icon" href="{icon}"><style>{bundles.style}</style>',
        "scripts": f'<script type="application/json" id="unfold-assets">{catalogue}</script>'
        + scripts,
    }
    template = (ROOT / "index.html").read_text("utf-8")
    return re.sub("<!--(head|scripts)-->", lambda marker: parts[marker[1]], template)
