"""Photograph pages in both languages, at phone and desktop width, light and dark.

Usage: uv run python tests/site/screenshots.py SITE_DIR OUT_DIR index hedge reference/cli
"""

from itertools import product
from pathlib import Path

import click
from support.browser import DESKTOP, PHONE, chromium, reader, served
from support.pages import address_of

TILE_HEIGHT = 1600


@click.command()
@click.argument("site_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out_dir", type=click.Path(file_okay=False, path_type=Path))
@click.argument("pages", nargs=-1, required=True)
@click.option("--unfold", is_flag=True, help="Open hints, solutions and folded code first.")
def main(site_dir: Path, out_dir: Path, pages: tuple[str, ...], unfold: bool) -> None:
    """Write OUT_DIR/PAGE-LANGUAGE-WIDTH-SCHEME-TILE.png for each of PAGES."""
    views = product(pages, ("en", "zh"), (PHONE, DESKTOP), ("light", "dark"))
    with served(site_dir) as address, chromium() as browser:
        for page, language, width, scheme in views:
            url = address_of(page, language)
            if not (site_dir / url / "index.html").exists():
                raise click.ClickException(f"{site_dir} has no page {url}")
            name = f"{page.replace('/', '-')}-{language}-{width}-{scheme}"
            with reader(browser, address, width, scheme) as (tab, problems):
                tab.goto(url)
                if unfold:
                    tab.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
                tab.evaluate("document.fonts.ready")
                height = tab.evaluate("document.documentElement.scrollHeight")
                for tile, top in enumerate(range(0, height, TILE_HEIGHT), start=1):
                    clip = {"x": 0, "y": top, "width": width, "height": TILE_HEIGHT}
                    path = out_dir / f"{name}-{tile:02}.png"
                    tab.screenshot(path=path, full_page=True, clip=clip, animations="disabled")
                if tab.evaluate("document.documentElement.scrollWidth") > width:
                    problems.append("the page scrolls sideways")
            click.echo("\n  ".join([f"{out_dir / name}-01.png to {path.name}", *problems]))


if __name__ == "__main__":
    main()
