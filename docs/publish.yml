# Builds a packbuilder site every day, and deploys it to GitHub Pages.
# Save it as .github/workflows/publish.yml in the repository that holds content/.
name: Publish

on:
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

env:
  # Fill in both: the git address that you installed packbuilder from, and the full hash of a commit
  # there, or a tag if it has one. The site is upgraded only when you change them.
  PACKBUILDER_REPOSITORY: https://github.com/OWNER/packbuilder
  PACKBUILDER_VERSION: COMMIT

permissions:
  contents: write
  pages: write
  id-token: write

# One run at a time, and none is cut short.
concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # The branch's newest commit, so that a queued or repeated run has the newest ledger.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }}

      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Install packbuilder
        run: |
          if [[ "$PACKBUILDER_REPOSITORY" == */OWNER/* || "${PACKBUILDER_VERSION:-COMMIT}" == COMMIT ]]; then
            echo "Fill in PACKBUILDER_REPOSITORY and PACKBUILDER_VERSION at the top of this workflow." >&2
            exit 1
          fi
          python -m pip install "packbuilder @ git+$PACKBUILDER_REPOSITORY@$PACKBUILDER_VERSION"

      - name: Build
        env:
          PACKBUILDER_SEED: ${{ secrets.PACKBUILDER_SEED }}
        run: |
          if [ -z "$PACKBUILDER_SEED" ]; then
            echo "Add the secret PACKBUILDER_SEED under Settings > Secrets and variables > Actions." >&2
            exit 1
          fi
          python -m packbuilder build

      # If the push fails, nothing is deployed: no puzzle goes online without being on record.
      - name: Push the ledger
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          if [ -d content/published ]; then git add --force --all content/published; fi
          git diff --cached --quiet || git commit --message "Update the ledger"
          git push

      # A push with the workflow's own token starts no Pages build, so deploy here.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: output

      - id: deploy
        uses: actions/deploy-pages@v4
