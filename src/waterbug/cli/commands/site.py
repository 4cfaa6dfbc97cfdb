"""`waterbug site`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.arguments import named_file
from waterbug.cli.progress import interruptible, progress
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import quoted

HELP = _("Write a site that any web host can serve, and that works offline. It has no live class.")
_FOLDER_HELP = _("A new or empty folder, or one with an earlier site to replace.")
_ZIP_HELP = _("Also write the site as one ZIP file, to upload to a school’s web space.")


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=_FOLDER_HELP)],
    archive: Annotated[Path | None, typer.Option("--zip", metavar="FILE", help=_ZIP_HELP)] = None,
) -> None:
    from waterbug.site.build.contents import check_folder, write_folder, write_zip
    from waterbug.site.build.packages import check_programs
    from waterbug.site.build.site import make_site

    folder, archive = folder.expanduser(), archive and named_file(archive)
    try:
        check_folder(folder)
        check_programs()
        # A place that cannot be written is found now, and not after the work.
        for place in filter(None, (folder, archive and archive.parent)):
            place.mkdir(parents=True, exist_ok=True)
        print(_("Making the site. The first time, this takes a few minutes."), flush=True)
        with interruptible(), progress():
            made = make_site()
        write_folder(made, folder)
        if archive:
            write_zip(made, archive)
    except OSError as error:
        message = _("The site could not be written to {file}: {reason}.")
        where = quoted(str(error.filename or folder))
        raise WaterbugError(message.format(file=where, reason=error.strerror)) from None
    message = _("The site is in {folder}: {count} files, {size} MB. Copy them all to a web host.")
    size = round(sum(map(len, made.values())) / 1e6)
    print(message.format(folder=folder, count=len(made), size=size))
    if archive:
        print(_("The same files are in {file}.").format(file=archive))
    command = f'python -m http.server -b 127.0.0.1 -d "{folder}"'
    print(_("To try it here, run: {command}").format(command=command))
