#!/usr/bin/env bash
# Installs the last commit into empty folders, from `npm pack` and from a git URL, and uses each as an operator and another program would.
# It builds twice and installs four times, which is too slow for `npm test`.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
site=
trap '[ -z "$site" ] || kill "$site"; rm -rf "$scratch"' EXIT
unset DATABASE_URL GOLF_URL HOST

check_installed() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  npm install --prefix . --no-audit --no-fund --loglevel=error "$2"
  # Optional packages are built for one platform, and the site uses none of them.
  npm query --prefix . ':not(.optional)' | node -e '
    const tested = Object.entries(require(process.argv[1]).packages).map(([path, { version }]) => `${path.split("node_modules/").at(-1)}@${version}`);
    const installed = JSON.parse(fs.readFileSync(0, "utf8")).filter(({ location, name }) => location && name !== "golf-solitaire");
    const untested = installed.map(({ name, version }) => `${name}@${version}`).filter((id) => !tested.includes(id));
    if (untested.length > 0 || installed.length < 50) throw new Error(`Not as in package-lock.json: ${untested}`);
  ' "$scratch/clone/package-lock.json"
  export PORT=0 GOLF_DATA_DIR="$PWD/data"
  local golf=node_modules/.bin/golf url= page asset
  $golf serve >out 2>log &
  site=$!
  until [ -n "$url" ]; do
    kill -0 "$site" || { cat log; exit 1; }
    sleep 1
    url=$(sed -n 's/.*ready at //p' out)
  done

  fetch() { curl --fail --silent --show-error --cookie jar --cookie-jar jar --header "origin: $url" "$url$1" "${@:2}"; }
  for page in $(fetch /sitemap.xml | sed -n "s|.*<loc>$url\(.*\)</loc>.*|\1|p") /deal/1 /admin; do
    fetch "$page" >>pages || { echo "on $page"; exit 1; }
  done
  for asset in $(grep -oE '(src|href)="/[^"]*\.[a-z0-9]+"' pages | cut -d'"' -f2 | sort -u) /service-worker.js; do
    fetch "$asset" >/dev/null || { echo "on $asset"; exit 1; }
  done
  fetch /api/deals/random | grep -q '"winnable":true'
  fetch /api/daily | grep -q '"winnable":true'
  node "$repository/tests/support/outside-program.mjs" "$url" | grep '^won '
  fetch /api/auth/sign-up/email --json '{"name":"Pat","email":"pat@example.com","password":"long enough"}' >/dev/null
  $golf admin grant pat@example.com
  fetch /api/admin/pool | grep -q '"rules":"wrap"'
  $golf reseed --size 9
  $golf backup backup.gz
  $golf deal 1 | $golf solve - --rules wrap --json | grep -q '"winnable":true'

  kill "$site"
  wait "$site"
  site=
  echo "Installed from $1, the site and the exports work."
}

git clone --quiet "$repository" "$scratch/clone"
(cd "$scratch/clone" && npm pack --loglevel=error --pack-destination "$scratch")
du -h "$scratch"/*.tgz
# With the clone's build gone, the package cannot lean on it.
git -C "$scratch/clone" clean -dfxq
check_installed tarball "$scratch"/golf-solitaire-*.tgz
check_installed git "git+file://$scratch/clone"
