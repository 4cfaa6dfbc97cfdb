#!/bin/sh
# Starts Waterbug, first fetching whatever it needs. It asks before it installs uv.
set -eu
cd "$(dirname "$0")"
PATH="$PATH:$HOME/.local/bin"

if ! command -v uv >/dev/null; then
  echo "Waterbug needs uv, a free program that fetches Python. Press Enter to install it."
  echo "Waterbug necesita uv, un programa gratuito que descarga Python. Presiona Enter para instalarlo."
  read -r _
  curl -LsSf https://astral.sh/uv/install.sh | sh
fi

# Kept out of this folder, which may be one that is copied to the cloud.
export UV_PROJECT_ENVIRONMENT="${XDG_CACHE_HOME:-$HOME/.cache}/waterbug-python"
# A school's HTTPS filter signs with a root that only the system trusts. uv 0.11 renamed the setting.
export UV_SYSTEM_CERTS=true UV_NATIVE_TLS=true
# Numba has no build for a later Python on Intel Macs.
exec uv run --no-dev --python ">=3.11,<3.14" waterbug "$@"
