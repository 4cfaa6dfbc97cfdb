@echo off
rem Starts Waterbug, first fetching whatever it needs. It asks before it installs uv.
setlocal
pushd "%~dp0"
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

if not exist pyproject.toml (
  echo Extract the whole ZIP file first, then open this file in the new folder.
  echo Primero extrae todo el ZIP y luego abre este archivo en la carpeta nueva.
  pause
  exit /b 1
)

uv --version >nul 2>&1
if errorlevel 1 (
  echo Waterbug needs uv, a free program that fetches Python. Press Enter to install it.
  echo Waterbug necesita uv, un programa gratuito que descarga Python. Presiona Enter para instalarlo.
  pause >nul
  powershell -ExecutionPolicy ByPass -c "irm https://astral.sh/uv/install.ps1 | iex"
)

rem Kept out of this folder, which may be one that is copied to the cloud.
set "UV_PROJECT_ENVIRONMENT=%LOCALAPPDATA%\waterbug-python"
rem A school's HTTPS filter signs with a root that only the system trusts. uv 0.11 renamed the setting.
set "UV_SYSTEM_CERTS=true"
set "UV_NATIVE_TLS=true"
uv run --no-dev --python ">=3.11,<3.14" waterbug %*
if errorlevel 1 pause
