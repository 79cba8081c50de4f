"""`fracas serve`."""

import contextlib
from pathlib import Path

import click

import fracas as api
from fracas.cli.output import DONE, bold, show


@click.command()
@click.argument("fight", required=False, type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port; 0 is any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@click.option("--lan", is_flag=True, help="Serve the local network too, with secret links for GM and players.")
@click.option("--allow-origin", "origins", metavar="URL", multiple=True, help="Let this site call the JSON API.")
def serve(fight: Path | None, port: int | None, no_browser: bool, lan: bool, origins: tuple[str, ...]) -> int:
    """Run the table in a browser.

    The campaign folder is the working folder, or FIGHT's. FIGHT may be a folder itself.

    Example: fracas serve --lan
    """
    # Imported here, so that no other command pays for the web stack.
    import webbrowser

    from fracas.web.guard import Guard, Keys
    from fracas.web.server import Server

    folder, name = (fight or Path()).resolve(), None
    if fight and not fight.is_dir():
        api.Fight.open(fight)
        folder, name = folder.parent, folder.name
    server = Server(folder, name, port, Guard(Keys() if lan else None, [each.rstrip("/") for each in origins]))
    links = [("GM", server.gms_links), ("Players", server.players_links)]
    show(
        [bold(f"Serving {folder}"), *(f"  {who:8} {link}" for who, each in links for link in each), "Ctrl-C stops it."]
    )
    if not no_browser:
        webbrowser.open(server.gms_links[0])
    with contextlib.chdir(folder):
        server.run()
    return DONE
