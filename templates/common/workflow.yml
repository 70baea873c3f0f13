name: juego

on: [push, pull_request]

permissions:
  contents: read

jobs:
  probar:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # --no: only the installed greengames, never a download.
      - run: npx --no -- greengames validar . --estricto
      - run: npx --no -- greengames probar . --semillas 5 --azar 3
      - run: npx --no -- greengames determinismo . --semillas 1
      - run: npx --no -- greengames exportar . --salida sitio
      - uses: actions/upload-artifact@v7
        with:
          name: sitio
          path: sitio
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: fallos
          path: greengames-fallos
          if-no-files-found: ignore
