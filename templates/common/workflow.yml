name: juego

on: [push, pull_request, workflow_dispatch]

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
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: fallos
          path: greengames-fallos
          if-no-files-found: ignore

  # On "Run workflow". An artifact expires, so the version that players' recordings will need is
  # committed first: no site is handed out whose version the repository does not have.
  publicar:
    if: github.event_name == 'workflow_dispatch'
    needs: probar
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no -- greengames exportar . --salida sitio
      - name: Keep the published version
        run: |
          git add --force versiones
          git diff --cached --quiet && exit 0
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "Keep the published version"
          git push
      - uses: actions/upload-artifact@v7
        with:
          name: sitio
          path: sitio
